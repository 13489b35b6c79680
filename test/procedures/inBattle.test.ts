import { blowsOfOrder } from '#shared/battle/foresight/bestAttack';
import { prospectsOf } from '#shared/battle/foresight/prospects';
import { computerToAct, undoDecision } from '#shared/battle/history/decisions';
import { act, startUmpiring, undo } from '#shared/battle/history/history';
import { lastTake } from '#shared/battle/history/retake';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { decide } from '#shared/opponent/players';
import { unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { Hosted } from '../battle/umpiring';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf, type Layout } from '../support/skirmish';
import { foughtBy, procedureOf } from './rules';

const COUNTERS = [
  { id: 'ammunition', name: 'Ammunition', start: 2 },
  { id: 'nerve', name: 'Army nerve', of: 'side', start: 5 },
];
const apply = (effect: string, fields = {}) => ({ do: 'apply', effect, ...fields });

/** Two units face to face, who fight by these steps. */
function meeting(
  steps: object[],
  {
    reply = 'none',
    modifiers = [],
    ...layout
  }: Partial<Layout> & { reply?: string; modifiers?: object[] } = {},
) {
  const { battle } = new Skirmish({
    blue: { us: 'pikemen D5', reserve: 'pikemen A8', more: 'pikemen B8' },
    red: { them: 'pikemen D4', rest: 'pikemen A1', others: 'pikemen B1' },
    rules: foughtBy('test', {
      procedures: [procedureOf(steps, reply)],
      counters: COUNTERS,
      modifiers,
    }),
    ...layout,
  });
  return new Hosted(battle);
}

const MELEE = orderOf('us', { melee: 'them' });
const fight = (...given: Parameters<typeof meeting>) => meeting(...given).take(MELEE);
const lost = (game: Hosted, id: string) => game.unit(id).startSp - game.unit(id).sp;
const HITS = [
  { do: 'roll', name: 'blows', count: 'attacker.sp - 3' },
  { do: 'count', name: 'hits', dice: 'blows', atLeast: 'attacker.toHit' },
];

describe('a choice', () => {
  const STEPS = [...HITS, apply('1 SP or Retire', { times: 'hits' })];
  const owing = (layout = {}) => fight(STEPS, layout).roll('66611');

  test('is owed by the unit’s side once the dice are shown, and chosen fall-backs add up', () => {
    const game = owing();
    expect(game.story.at(-1)).toContain('3 × (1 SP or Retire)');
    expect(game.state.owed).toMatchObject({ side: 1, choices: ['1 SP', 'Retire'] });
    expect(game.why({ type: 'pass' })).toMatch(/A choice comes first.*them \(1 of 3\)/);
    game.answer('Retire').reopen().answer('1 SP');
    expect(game.state.owed.text).toContain('So far: 1 SP + Retire.');
    game.answer('Retire').reopen();
    expect([lost(game, 'them'), game.unit('them').at, game.state.owed]).toEqual([1, 'D2', null]);
    expect(game.story.join(' ')).toContain('them chose Retire twice and 1 SP');
  });

  test('is undone by itself', () => {
    const game = owing().answer('1 SP', '1 SP', '1 SP');
    expect(undo(game.battle).state.owed.text).toContain('3 of 3');
  });

  test('is not asked of a unit that is doomed', () => {
    const game = owing({
      red: { them: 'pikemen D4 1sp', rest: 'pikemen A1', others: 'pikemen B1' },
    }).answer('1 SP');
    expect([game.state.owed, game.unit('them').sp]).toEqual([null, 0]);
  });

  test('is asked afresh when the dice are rolled again', () => {
    const game = owing().answer('1 SP', '1 SP', '1 SP');
    game.take({ type: 'retake', entry: lastTake(game.battle).entry, blow: null }).roll('61111');
    expect([game.state.owed.kind, lost(game, 'them')]).toEqual(['question', 0]);
  });

  test('is made by the computer for its own units, and undo passes over it', () => {
    const seat = { player: 'veteran', temperament: 'balanced', secret: false, seed: 1 } as const;
    const game = meeting(STEPS).take({ type: 'seat', side: 1, seat });
    const ready = game.battle.cursor;
    game.battle = unwrap(act(game.battle, MELEE, { given: [[6, 6, 1, 1, 1]], then: 'app' }));
    while (computerToAct(game.state))
      game.take(decide(viewFor(1, game.state), seat, seededChance(1)));
    expect([lost(game, 'them'), game.unit('them').at]).toEqual([0, 'D2']);
    expect(undoDecision(game.battle).cursor).toBe(ready);
  });

  test('is one outcome in the odds', () => {
    const { state } = meeting([{ ...HITS[0], count: 1 }, ...STEPS.slice(1)]);
    const blows = blowsOfOrder(state, MELEE.order);
    const odds = prospectsOf(state, blows, blows[0], 'target').map((one) => [
      one.choices?.length ?? 0,
      one.probability,
    ]);
    expect(odds.sort()).toEqual([
      [0, 0.5],
      [1, 0.5],
    ]);
  });
});

describe('a count in place of dice', () => {
  const STEPS = [
    ...HITS,
    { do: 'count', name: 'sixes', dice: 'blows', faces: [6] },
    apply('1 SP', { times: 'hits + sixes' }),
  ];

  test('settles the roll, and is saved', () => {
    expect(
      lost(
        fight(STEPS)
          .take({ type: 'count', counts: [2, 1] })
          .reopen(),
        'them',
      ),
    ).toBe(3);
  });

  test.each([
    [[9, 0], /dice cannot give 9 for hits\.$/],
    [[1, 2], /cannot give 1 for hits and 2 for sixes/],
    [[1], /Give a number for hits and sixes/],
  ])('%j is refused', (counts, message) => {
    expect(fight(STEPS).why({ type: 'count', counts })).toMatch(message);
  });

  test('is refused where a later step reads the faces', () => {
    const game = fight([...STEPS, { do: 'sum', name: 'total', dice: 'blows' }]);
    expect(game.why({ type: 'count', counts: [1, 1] })).toMatch(/needs its dice/);
  });
});

describe('a reply', () => {
  const STEPS = [...HITS, apply('1 SP', { times: 'hits' })];

  test('that is simultaneous has the defender’s whole strength, and one that comes after has what is left', () => {
    const full = 5;
    expect(fight(STEPS, { reply: 'simultaneous' }).roll('66111').state.owed.count).toBe(full);
    const game = fight(STEPS, { reply: 'after' }).roll('66111').reopen();
    expect([game.state.owed.count, lost(game, 'them')]).toEqual([full - 2, 2]);
    expect(lost(game.roll('611'), 'us')).toBe(1);
  });

  test('that comes after is lost by a defender that falls back', () => {
    const game = fight([apply('Retire')], { reply: 'after' });
    expect([game.unit('us').at, game.unit('them').at]).toEqual(['D5', 'D3']);
  });

  test('that comes after has odds that allow for the first blow', () => {
    const { state } = meeting(STEPS, {
      reply: 'after',
      blue: { us: 'pikemen D5 5sp' },
      red: { them: 'pikemen D4 5sp' },
    });
    const blows = blowsOfOrder(state, MELEE.order);
    const chanceOf = (sp: number) =>
      prospectsOf(state, blows, blows[1], 'target').find(({ spLoss }) => spLoss === sp).probability;
    // The defender has 2, 1 or no dice left, with the chances 1/4, 1/2 and 1/4.
    expect([0, 1, 2].map(chanceOf)).toEqual([9 / 16, 6 / 16, 1 / 16]);
  });
});

describe('other effects', () => {
  test('SP are regained up to the starting strength, and a marker is removed', () => {
    const red = { them: 'pikemen D4 3sp disordered' };
    const game = fight([apply('Regain 9 SP + Remove Disordered')], { red }).reopen();
    expect([lost(game, 'them'), game.unit('them').markers]).toEqual([0, []]);
  });

  test('a counter changes for its owner, stops at 0, and is read by formulas', () => {
    const steps = [
      apply('1 SP', { times: 'attacker.ammunition' }),
      apply('Attacker: Ammunition -3; Defender: Army nerve -1'),
    ];
    const game = fight(steps).reopen();
    expect(game.story.slice(-2)).toEqual([
      'Red: Army nerve fell to 4.',
      'us: Ammunition fell to 0.',
    ]);
    expect(lost(game.take({ type: 'pass' }).take({ type: 'pass' }).take(MELEE), 'them')).toBe(2);
    game.take({ type: 'setCounter', counter: 'ammunition', side: 0, unit: 'us', value: 1 });
    expect(lost(game.take({ type: 'pass' }).take({ type: 'pass' }).take(MELEE), 'them')).toBe(3);
  });

  test('a defender that is told to advance follows the attacker', () => {
    const game = fight([apply('Attacker: Retire; Defender: Advance')]);
    expect([game.unit('us').at, game.unit('them').at]).toEqual(['D6', 'D5']);
  });

  test('Fight again rolls another round, and the host can take either round again', () => {
    const game = fight([
      ...HITS,
      apply('1 SP', { times: 'hits' }),
      apply('Fight again', { when: 'hits = 0' }),
    ]);
    game.roll('11111').reopen().roll('66111');
    const { entry, blows } = lastTake(game.battle);
    expect([lost(game, 'them'), blows.length]).toEqual([2, 2]);
    expect(
      lost(game.take({ type: 'retake', entry, blow: blows[1].key }).roll('61111'), 'them'),
    ).toBe(1);
  });

  test('a fight that would never end stops at the limit, and says so', () => {
    const game = fight([apply('Fight again')]);
    expect(lastTake(game.battle).blows).toHaveLength(20);
    expect(game.story.at(-1)).toMatch(/stops after 20 rounds/);
  });

  test('dice in an amount, and a roll on another table, are owed by the unit that suffers', () => {
    const game = fight([apply('d3 SP + Roll on Nerve')]);
    expect(game.state.owed).toMatchObject({ who: 'them', faces: 3 });
    expect([lost(game.roll('2 33'), 'them'), game.unit('them').at]).toEqual([2, 'D3']);
  });
});

test('modifiers add to a stat before any multiplies it, and the working lists them', () => {
  const modifier = (id: string, fields: object) => ({
    id,
    label: id,
    pool: 'bonus',
    amount: 0,
    when: [],
    ...fields,
  });
  const modifiers = [
    modifier('Doubled', { times: 2 }),
    modifier('Close', { amount: 1, when: [{ test: 'formula', formula: 'range < 2' }] }),
    modifier('Far', { amount: 5, when: [{ test: 'formula', formula: 'range > 2' }] }),
  ];
  const game = fight([apply('1 SP', { times: 'attacker.bonus' })], { modifiers });
  expect(lost(game, 'them')).toBe(2);
  const [value] = lastTake(game.battle).blows[0].event.working.values;
  expect(value.modifiers.map(({ label }) => label)).toEqual(['Doubled', 'Close']);
});

describe('a roll by hand', () => {
  const rollOn = (roll: object) => ({ type: 'rollOn', roll }) as const;

  test('is logged, and changes nothing', () => {
    const game = meeting(HITS);
    const { units } = game.state;
    game
      .take(rollOn({ on: 'nerve', column: 1, modifier: -1 }))
      .roll('34')
      .reopen();
    expect([game.story.at(-1), game.state.units]).toEqual(['Rolled on Nerve: Retire.', units]);
  });

  test('for a unit reads its values and falls on it', () => {
    const game = meeting([apply('1 SP + Retire', { times: 'attacker.bonus + (defender.sp > 2)' })]);
    game.take(rollOn({ on: 'test', unit: 'us', values: { 'attacker.bonus': 1 } })).reopen();
    expect([lost(game, 'us'), game.unit('us').at, game.unit('us').acted]).toEqual([2, 'D7', false]);
  });

  test('works with no board, on a groups table too', () => {
    const game = new Hosted(startUmpiring(scenarioNamed('mirror'), 1));
    game
      .take(rollOn({ on: 'melee', values: { 'attacker.attack': 3, 'defender.defence': 1 } }))
      .roll('666 6');
    expect(game.story.at(-1)).toMatch(/^Rolled on .*: 1 SP\.$/);
  });

  test.each([
    [{ on: 'nothing' }, /no table or procedure "nothing"/],
    [{ on: 'test', unit: 'nobody' }, /No unit "nobody"/],
    [{ on: 'test', values: { 'attacker.bonsu': 1 } }, /Did you mean "?attacker.bonus/],
  ])('%j is refused', (roll, message) => {
    expect(meeting(HITS).why(rollOn(roll))).toMatch(message);
  });
});
