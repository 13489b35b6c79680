import { statedEngagement } from '#shared/battle/battlefield/table/facts';
import { needsOfBlows } from '#shared/battle/battlefield/table/needs';
import { offersFor, toggled } from '#shared/battle/battlefield/table/offers';
import { blowsOf } from '#shared/battle/fighting/engagement';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { prospectsOf } from '#shared/battle/foresight/prospects';
import { act } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { valueLines } from '#shared/combat/values';
import { describeCounted } from '#shared/dice/counts';
import { faceKeys } from '#shared/dice/symbols';
import { parseRoll } from '#shared/dice/typed';
import { hint } from '#shared/opponent/players';
import { reportOf } from '#shared/present/report/report';
import { NO_HARM } from '#shared/rules/schema/effect';
import { NEIGHBOUR_COUNTS } from '#shared/rules/schema/values';
import { byId, sum } from '#shared/util/lists';
import { unwrap } from '#shared/util/result';
import { plainWords } from '#shared/util/words';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { orderOf as orderFromDraft } from '../../src-renderer/battle/intent';
import { oddsInBrief } from '../../src-renderer/play/odds/oddsRows';
import { foreseeHandRoll, usualHandRoll } from '../../src-renderer/play/overrule/handRoll';
import { soFarIn } from '../../src-renderer/play/tray/soFar';
import { pilesOf } from '../../src-renderer/play/tray/tally';
import { showOf } from '../../src-renderer/player/show';
import { figuresRead } from '../../src-renderer/umpire/figures';
import { ticksFor } from '../../src-renderer/umpire/ticks';
import { Hosted } from '../battle/umpiring';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf } from '../support/skirmish';
import { foughtBy, procedureOf } from './rules';

const MELEE = orderOf('us', { melee: 'them' });
const apply = (effect: string, fields = {}) => ({ do: 'apply', effect, ...fields });
const modifier = (id: string, pool: string, when: object, fields = {}) => ({
  id,
  label: id,
  pool,
  amount: 1,
  when: [when],
  ...fields,
});

function meeting(procedure: string, more?: Record<string, unknown[]>) {
  const { battle } = new Skirmish({
    blue: { us: 'pikemen D5', reserve: 'pikemen A8' },
    red: { them: 'pikemen D4', rest: 'pikemen A1' },
    rules: foughtBy(procedure, more),
  });
  return new Hosted(battle);
}

const bySteps = (steps: object[], more = {}) =>
  meeting('test', { procedures: [procedureOf(steps)], ...more });

describe('typing a roll', () => {
  const BATTLE_DIE = ['foot', 'foot', 'horse', 'blast', 'blank', 'flag'];
  const HITS = [
    { name: 'hits', faces: [4, 5, 6] },
    { name: 'sixes', faces: [6] },
  ];
  const asked = (fields: object) =>
    ({
      kind: 'dice',
      id: 'a',
      who: 'us',
      purpose: 'shots',
      count: 5,
      faces: 6,
      ...fields,
    }) as const;
  const read = (text: string, fields: object) => {
    const typed = parseRoll(text, asked(fields));
    return typed.ok ? typed.value : typed.problems[0].message;
  };

  test('a symbol keeps its initial where it can, and never takes R or T', () => {
    const keys = (faces: string[]) =>
      faceKeys(faces)
        .map(({ key }) => key)
        .join('');
    expect(keys(['blast', 'blank', 'lance', 'retreat', 'щит'])).toBe('BALEC');
    expect(keys(BATTLE_DIE)).toBe('FHBLA');
  });

  test.each([
    ['fFh a', { symbols: BATTLE_DIE }, { dice: [1, 1, 3, 6] }],
    ['horse, blank', { symbols: BATTLE_DIE }, { dice: [3, 5] }],
    ['2 36', { symbols: BATTLE_DIE }, { dice: [2, 3, 6] }],
    ['7', { symbols: BATTLE_DIE }, 'A d6 has no 7.'],
    ['2345', { symbols: [2, 3, 3, 4, 4, 5] }, { dice: [1, 2, 4, 6] }],
    ['−1 10 0 1', { symbols: [-1, 0, 1, 10] }, { dice: [1, 4, 2, 3] }],
    ['26', { symbols: [2, 3, 3, 4, 4, 5] }, 'This die has no "6". Type 2, 3, 4 or 5.'],
    ['41', { counts: HITS }, { dice: [4, 1] }],
    ['4 hits and 1 six', { counts: HITS }, { counts: [4, 1] }],
    ['0s 2h', { counts: HITS }, { counts: [2, 0] }],
    ['4 hits', { counts: HITS }, 'Give a number for sixes.'],
    ['6 hits 0 sixes', { counts: HITS }, '5 dice cannot give 6 for hits.'],
    ['4 misses', { counts: HITS }, 'Type the dice, or how many hits and sixes there are.'],
    ['4 hits', {}, '"hits" is not a die. Type the faces, from 1 to 6.'],
  ])('%s with %j', (text, fields, expected) => {
    expect(read(text, fields)).toEqual(expected);
  });

  test('a count says which dice it counts', () => {
    const words = (faces: number[], fields = {}) =>
      describeCounted(asked(fields), { name: '', faces });
    expect([[4, 5, 6], [1, 2], [6], [1, 6]].map((faces) => words(faces))).toEqual([
      '4+',
      '2 or less',
      '6',
      '1 or 6',
    ]);
    expect(words([1, 2, 4], { symbols: BATTLE_DIE })).toBe('foot or blast');
  });
});

test('while the saves are owed, the host and the room see the hits', () => {
  const game = meeting('hit-and-save').take(MELEE).roll('654321').reopen();
  const [shots] = soFarIn(game.battle, viewFor('host', game.battle.state)).steps;
  expect(plainWords(shots.after)).toBe('Hits (4+): 3 · Sixes (6): 1');
  expect(game.state.owed).toMatchObject({ purpose: 'saves', count: 3 });
  const { rolls, lines } = showOf(game.battle, [], 'rosters');
  expect(rolls).toMatchObject([{ did: 'us against them', result: plainWords(shots.after) }]);
  expect(lines.map(({ text }) => text)).not.toContain('held.');
});

test('forty dice are piled by face, and a few are not', () => {
  const dice = (face: number, length: number) =>
    Array.from({ length }, () => ({ face, cancelled: false, scoring: face > 3 }));
  expect(pilesOf([...dice(6, 25), ...dice(1, 15)]).map(({ count }) => count)).toEqual([25, 15]);
  expect(pilesOf(dice(6, 3))).toHaveLength(3);
});

describe('the odds', () => {
  test('list each value with its modifiers, one of which is ticked for the target', () => {
    const modifiers = [
      modifier('Shields', 'save', { test: 'byHand' }, { amount: -1 }),
      modifier('Fury', 'melee', { test: 'byHand' }, { amount: 0, times: 2 }),
    ];
    const { state } = meeting('hit-and-save', { modifiers });
    const order = orderFromDraft(
      state,
      { unit: 'us', ticked: ['Shields', 'Fury'] },
      MELEE.order.deed,
    );
    const [{ method, strike }] = foreseeAttack(state, order).blows;
    const { base } = strike.striker.pool;
    expect(valueLines(method, strike, state.ruleset)).toEqual([
      { text: `us: Melee ${2 * base} (${base}, Fury ×2) · To hit 4`, total: `${2 * base} dice` },
      { text: 'them: Save 3 (4, Shields −1) · Stamina 3', total: '' },
    ]);
  });

  test('in brief still add up, and give each effect its whole chance', () => {
    const { state } = meeting('hit-and-save');
    const { view, blows } = foreseeAttack(state, MELEE.order);
    const prospects = prospectsOf(view, blows, blows[0], 'target');
    const { losses, effects } = oddsInBrief(prospects, view.ruleset, 'SP');
    const chance = (all: { probability: number }[]) =>
      sum(all.map(({ probability }) => probability));
    const shaken = prospects.filter(({ markers }) => markers.includes('shaken'));
    expect(chance(losses)).toBeCloseTo(1, 12);
    expect(losses.at(-1).text).toBe('No SP lost');
    expect(effects.find(({ text }) => text === 'Shaken').probability).toBeCloseTo(
      chance(shaken),
      12,
    );
  });

  test('in brief say how often a choice is owed', () => {
    const { ruleset } = meeting('hit-and-quality').state;
    const choice = [[{ kind: 'loss', sp: 1 }], [{ kind: 'retire', squares: 1 }]];
    const prospects = [0.125, 0.5, 0.375].map((probability, times) => ({
      ...{ ...NO_HARM, destroyed: false, blocked: false, probability },
      choices: Array(times).fill(choice),
    }));
    expect(oddsInBrief(prospects, ruleset, 'SP').effects).toMatchObject([
      { text: '2 × (1 SP or Retire)', probability: 0.375 },
      { text: '1 SP or Retire', probability: 0.5 },
    ]);
  });
});

describe('the umpire is offered just what is read', () => {
  function umpiring(procedure: string, more?: Record<string, unknown[]>) {
    const scenario = scenarioNamed('mirror');
    foughtBy(procedure, more)(scenario.ruleset);
    return Hosted.umpiring(scenario);
  }

  function offered({ state }: Hosted, role: 'own' | 'enemy') {
    const order = { unit: '?', deed: { kind: 'shoot', target: '?' } } as const;
    const fight = statedEngagement(state, order, order.deed);
    const needs = needsOfBlows(state.ruleset, blowsOf(state, fight));
    const ticks = offersFor(state.ruleset, needs, role, true);
    return [...figuresRead(state, fight, needs, role, {}), ...ticks];
  }

  const labels = (...given: Parameters<typeof offered>) =>
    offered(...given).map(({ label }) => label);

  test.each([
    ['hit-and-save', true],
    ['hit-and-quality', false],
  ])('of a long shot, which changes only the attack: %s', (procedure, isOffered) => {
    const { state } = umpiring(procedure);
    const [unit] = Object.values(state.units);
    const view = produce(state, ({ ruleset }) => {
      byId(ruleset.unitTypes, unit.type).longShot = { beyond: 2, shooting: 1 };
    });
    const order = { unit: unit.id, deed: { kind: 'shoot', target: '?' } } as const;
    const fight = statedEngagement(view, order, order.deed);
    const ticks = ticksFor(view, order, needsOfBlows(view.ruleset, blowsOf(view, fight)), 'own');
    expect(ticks.some(({ label }) => label === 'Beyond 2 squares')).toBe(isOffered);
  });

  test('by the steps, by a modifier of a stat, and by its formula', () => {
    const modifiers = [
      modifier('Steady', 'to-hit', {
        test: 'formula',
        formula: 'attacker.moved < 2 and defender.rear',
      }),
      modifier('Unread', 'grit', { test: 'byHand' }),
      modifier('Backed', 'quality', {
        test: 'neighbours',
        count: Object.keys(NEIGHBOUR_COUNTS)[0],
      }),
      modifier('Dug in', 'quality', { test: 'byHand' }),
    ].map((one) => ({ ...one, id: one.id.toLowerCase().replace(' ', '-') }));
    const game = umpiring('hit-and-quality', { modifiers });
    expect(labels(game, 'own')).toEqual(['To hit', 'Squares moved', 'Charged or moved']);
    expect(labels(game, 'enemy')).toEqual([
      'Quality',
      Object.values(NEIGHBOUR_COUNTS)[0],
      'Struck in the rear',
      'Dug in',
    ]);
  });

  test('and a trait ticked for bare numbers counts', () => {
    const game = umpiring('symbols');
    const enemy = toggled(
      {},
      offered(game, 'enemy').find(({ label }) => label === 'Horse'),
    );
    const stated = { own: { value: 3 }, enemy, range: 2 };
    game.take({
      type: 'order',
      order: { unit: '?', deed: { kind: 'shoot', target: '?' }, stated },
    });
    expect(game.state.owed.count).toBe(2);
    expect(game.roll('33').story.at(-1)).toMatch(/: 2 SP\.$/);
  });

  test('and is asked the range of planned fire', () => {
    const scenario = scenarioNamed('river-crossing');
    foughtBy('test', { procedures: [procedureOf([apply('1 SP', { times: 'range' })])] })(
      scenario.ruleset,
    );
    Object.assign(scenario.ruleset, {
      combat: Object.fromEntries(Object.keys(scenario.ruleset.combat).map((use) => [use, 'test'])),
    });
    const game = Hosted.umpiring(scenario);
    const units = Object.values(game.state.units).filter(({ arrival }) => !arrival);
    const gun = units.find(({ name }) => /^Heavy/.test(name));
    const victim = units.find(({ side, sp }) => side !== gun.side && sp > 2);
    game.take({
      type: 'order',
      order: { unit: gun.id, deed: { kind: 'plan', square: 'the mill' } },
    });
    const asked: string[] = [];
    while (game.unit(victim.name).sp === victim.sp && game.state.turn < 3) {
      const { owed } = game.state;
      if (!owed) game.take({ type: 'pass' });
      else if (owed.kind === 'dice') game.roll('6'.repeat(owed.count));
      else {
        asked.push(owed.text);
        game.answer(
          owed.choices.find((one) => one === victim.name || one === '2') ?? owed.choices[0],
        );
      }
    }
    expect(asked.at(-1)).toBe(`How many squares is ${victim.name} from ${gun.name}?`);
    expect(game.unit(victim.name).sp).toBe(victim.sp - 2);
  });
});

test('every table and procedure can be rolled by hand as it is first offered', () => {
  const { battle, state } = meeting('opposed');
  for (const method of [...state.ruleset.tables, ...state.ruleset.procedures]) {
    for (const unit of [undefined, state.units.us]) {
      const roll = usualHandRoll(state, method, unit);
      expect(foreseeHandRoll(state, roll).method).toBe(method);
      const { rolls } = showOf(unwrap(act(battle, { type: 'rollOn', roll })), [], 'rosters');
      expect(rolls).toMatchObject([{ did: `rolled on ${method.name}` }]);
    }
  }
});

describe('the log and the report', () => {
  const counters = [
    { id: 'ammunition', name: 'Ammunition', start: 2 },
    { id: 'nerve', name: 'Army nerve', of: 'side', start: 5 },
  ];
  const STEPS = [
    apply('1 SP + Disordered + Shaken + Army nerve -1'),
    apply('1 SP or Retire', { times: 2 }),
    apply('Ammunition -1', { to: 'attacker' }),
  ];

  test('tell of a choice, before it is made and after, and count none as luck', () => {
    const game = bySteps(STEPS, { counters }).take(MELEE);
    expect(game.story.at(-1)).toMatch(/^us attacked them \(us: Ammunition −1; them: 1 SP/);
    expect(hint(viewFor(1, game.state)).type).toBe('answer');
    expect(game.answer('1 SP', '1 SP').story.slice(-5)).toEqual([
      'us attacked them.',
      'them chose 1 SP twice.',
      'them lost 3 SP and became Disordered and Shaken.',
      'Red: Army nerve fell to 4.',
      'us: Ammunition fell to 1.',
    ]);
    const { armies, chapters } = reportOf(game.battle);
    expect(armies[0].luck.inflicted).toEqual({ actual: 1, expected: 1 });
    expect(chapters[0].paragraphs.at(-1)).toBe('Red: Army nerve fell to 4.');
  });

  test('tell a further round from the first', () => {
    const game = bySteps([
      { do: 'roll', name: 'die' },
      { do: 'count', name: 'hits', dice: 'die', atLeast: 4 },
      apply('1 SP', { times: 'hits' }),
      apply('Fight again', { when: 'hits = 0' }),
    ]);
    expect(game.take(MELEE).roll('1 6').story.slice(-3)).toEqual([
      'us attacked them.',
      'us attacked them again.',
      'them lost 1 SP.',
    ]);
  });
});
