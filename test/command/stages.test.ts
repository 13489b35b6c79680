import { declaredOrders } from '#shared/battle/sequences/declaring';
import { forecastOf } from '#shared/battle/fighting/blowOdds';
import { foreseeAttack } from '#shared/battle/foresight/foreseen';
import { undo } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import { handOf } from '#shared/battle/state/cards';
import { viewFor } from '#shared/battle/view';
import { anyLoss, expected } from '#shared/combat/forecasts';
import { timelineOf } from '#shared/present/timeline';
import { describe, expect, test } from 'vitest';
import { apply, Game, problemsIn, sureHits } from './game';

const inStages = (stages?: object[], more = {}) => ({
  sequence: { kind: 'stages', ...(stages && { stages }) },
  ...more,
});
const card = (name: string, more = {}) => ({
  id: name.toLowerCase().replaceAll(' ', '-'),
  name,
  ...more,
});
const titleOf = (game: Game) => {
  const { title, steps } = timelineOf(game.state);
  const owner = steps.find(({ when }) => when === 'now')?.owner;
  return owner ? `${owner}: ${title}` : title;
};

describe('stages', () => {
  test('all move and then all fight, and a stage with nothing to do is passed over', () => {
    const game = new Game({
      blue: { us: 'spearmen D5', b: 'spearmen A8' },
      red: { them: 'spearmen D3' },
      rules: sureHits('1 SP', inStages()),
    });
    expect(game.refusal('us', { to: 'D4', melee: 'them' })).toBe(
      'us: There is no melee in this stage (Move).',
    );
    game.order('us', { to: 'D4' }).pass();
    expect([titleOf(game), game.idle('b')]).toEqual([
      'Blue: Fight',
      'It has nothing to do in this stage',
    ]);
    expect(game.refusal('us', { to: 'D5' })).toMatch(/no moving/);
    expect(titleOf(game.reopen().order('us', { melee: 'them' }))).toBe('Red: Move');
  });

  test('a move in one stage still counts in the next', () => {
    const rules = inStages(undefined, { movement: { attackLimits: { shoot: 0 } } });
    const game = new Game({
      blue: { us: 'archers D6', b: 'archers E5' },
      red: { them: 'spearmen D3', c: 'spearmen E3' },
      rules,
    });
    expect(game.order('us', { to: 'D5' }).pass().refusal('us', { shoot: 'them' })).toMatch(
      /after moving/,
    );
    expect(game.pass().pass().pass().refusal('us', { shoot: 'them' })).not.toMatch(/after moving/);
  });

  test('contacts must attack', () => {
    const stages = [{ name: 'Fight', who: 'both', allows: ['melee'], compulsory: ['melee'] }];
    const game = new Game({
      blue: { us: 'spearmen D4' },
      red: { them: 'spearmen E4' },
      rules: sureHits('1 SP', inStages(stages)),
    });
    expect([game.why({ type: 'pass' }), game.refusal('us')]).toEqual([
      'us: It must attack in this stage.',
      'us: It must attack in this stage.',
    ]);
    expect(titleOf(game.order('us', { facing: 'east', melee: 'them' }))).toBe('Red: Fight');
  });

  test.each([false, true])('both sides shoot at once (umpired: %s)', (umpired) => {
    const stages = [
      { name: 'Guns', who: 'both', allows: ['shoot'], atOnce: true },
      { name: 'Rest', who: 'both' },
    ];
    const game = new Game({
      ...{
        umpired,
        blue: { us: 'archers D5 1sp', b: 'knights A8' },
        red: { them: 'archers D3 1sp', c: 'knights H1' },
      },
      rules: sureHits('1 SP', inStages(stages)),
    });
    game.order('us', { shoot: 'them' }).pass(Number(umpired)).reopen();
    expect(game.unit('them').sp).toBe(1);
    game.order('them', { shoot: 'us' }).pass(Number(umpired));
    expect([game.unit('us').sp, game.unit('them').sp, titleOf(game)]).toEqual([0, 0, 'Blue: Rest']);
  });

  test('a drawn chit names the command that acts, until the cup is empty or the turn is ended', () => {
    const decks = [
      {
        id: 'cup',
        name: 'Cup',
        commands: 1,
        reshuffle: 'turn',
        cards: [card('Dusk', { effect: 'End turn' })],
      },
    ];
    const game = new Game({
      blue: { a: 'spearmen B8 @left', b: 'spearmen H8 @right' },
      rules: inStages([{ name: 'Chits', who: 'card', deck: 'cup' }], { decks }),
    });
    expect(game.state.owed.symbols).toEqual(['Dusk', 'Blue: left', 'Blue: right', 'Red']);
    expect([game.draw('Blue: right').ready, game.idle('a')]).toEqual([
      'b',
      'This card is for right',
    ]);
    expect(game.reopen().pass().draw('Red').ready).toBe('them');
    expect(game.pass().state.owed.symbols).toEqual(['Dusk', 'Blue: left']);
    expect([game.draw('Dusk').state.turn, game.state.owed.symbols.length]).toEqual([2, 4]);
  });

  test('a deck that never runs out is stopped, with a message', () => {
    const decks = [{ id: 'cup', name: 'Cup', cards: [card('Joker', { reshuffles: true })] }];
    const game = new Game({
      rules: inStages([{ name: 'Chits', who: 'card', deck: 'cup' }], { decks }),
      scenario: { turnLimit: 1 },
    });
    expect(game.story).toContain('Chits stops after 200 cards.');
  });
});

describe('a hand of cards', () => {
  const cards = [
    card('Left', { sections: ['left'], units: 1, copies: 3 }),
    card('Right', { sections: ['right'], units: 1, copies: 3 }),
  ];
  const stages = ['first', 'second'].flatMap((who) => [
    { name: 'Move', who, allows: ['move'], deck: 'command' },
    { name: 'Fight', who, allows: ['shoot'] },
  ]);
  const setup = {
    blue: { a: 'archers A5', b: 'archers B5', c: 'archers I5', d: 'archers H5' },
    red: { e: 'spearmen A3', f: 'spearmen I3' },
    rules: sureHits(
      '1 SP',
      inStages(stages, { decks: [{ id: 'command', name: 'Command', hand: 3, cards }] }),
    ),
  };

  test('a card orders so many units of a section, for the move and for the fight', () => {
    const game = new Game(setup);
    const [name] = game.state.owed.choices;
    const [one, other] = name === 'Left' ? ['a', 'b'] : ['c', 'd'];
    expect(game.answer(name).ready).toBe(`${one} ${other}`);
    expect([game.order(one).ready, game.idle(other)]).toEqual([one, `${name} orders only 1 unit`]);
    expect(handOf(game.state, 'command', 0)).toHaveLength(3);
  });

  test('sections are as each side sees them', () => {
    const left = inStages(stages, {
      decks: [{ id: 'command', name: 'Command', hand: 1, cards: cards.slice(0, 1) }],
    });
    const game = new Game({ ...setup, rules: left }).answer('Left');
    while (!game.asked) game.pass();
    expect(game.answer('Left').ready).toBe('f');
  });

  test('it is secret from the enemy and the room, and survives saving and undo', () => {
    const game = new Game(setup);
    const { state, log } = game.reopen().battle;
    for (const viewer of [1, 'public'] as const) {
      const view = viewFor(viewer, state);
      expect([handOf(view, 'command', 0), view.owed.choices]).toEqual([
        ['?', '?', '?'],
        ['?', '?', '?'],
      ]);
      const dealt = eventsFor(view, log[0].events).filter(
        (one) => one.type === 'handChanged' && one.side === 0,
      );
      expect(new Set(dealt.flatMap((one) => one.cards))).toEqual(new Set('?'));
    }
    expect(handOf(viewFor(0, state), 'command', 0)).toEqual(handOf(state, 'command', 0));
    expect(undo(game.answer(state.owed.choices[0]).battle).state).toEqual(state);
  });

  test('at a real table the players hold it, and say what they play', () => {
    const game = new Game({ ...setup, umpired: true });
    expect([game.state.owed.choices, game.state.hands]).toEqual([['Left', 'Right'], undefined]);
    expect(game.answer('Right').order('a').ready).toBe('');
  });
});

describe('a draw step', () => {
  const decks = [
    {
      id: 'pack',
      name: 'Pack',
      cards: [1, 2, 3].map((value) => card(`N${value}`, { value, copies: 2 })),
    },
  ];
  const steps = [
    { do: 'draw', name: 'hit', deck: 'pack' },
    { do: 'draw', name: 'save', deck: 'pack' },
    apply('1 SP', 'hit > save'),
  ];
  const rules = {
    decks,
    procedures: [{ id: 'cut', name: 'Cut', steps }],
    combat: { melee: 'cut', shooting: 'cut', artillery: 'cut' },
  };
  const chance = ({ state }: Game) => {
    const { view, blows } = foreseeAttack(state, {
      unit: 'b',
      deed: { kind: 'shoot', target: 'them' },
    });
    const forecast = forecastOf(view, blows[0]);
    return [Math.round(expected(forecast, anyLoss) * 1e9) / 1e9, forecast.margin];
  };

  test('does not replace its card, and the odds allow for those seen', () => {
    const game = new Game({
      blue: { a: 'archers D5', b: 'archers C4' },
      red: { them: 'spearmen D3 9sp' },
      rules,
    });
    // Of 30 ordered pairs, 6 are equal and half of the rest fall high to low.
    expect(chance(game)).toEqual([0.4, 0]);
    game.order('a', { shoot: 'them' }).draw('N3');
    expect(game.reopen().state.owed.symbols).toEqual(['N1', 'N1', 'N2', 'N2', 'N3']);
    expect(game.draw('N3').state.discards).toEqual({ pack: { n3: 2 } });
    expect(chance(game)).toEqual([0.333333333, 0]);
  });
});

test.each([
  [inStages([{ name: 'A', who: 'card' }]), 'stage "A", deck: Choose the deck'],
  [
    inStages([{ name: 'A', who: 'first', allows: ['move'], compulsory: ['melee'] }]),
    'cannot demand an attack',
  ],
  [
    { decks: [{ id: 'd', name: 'D', hand: 3, cards: [card('A', { copies: 5 })] }] },
    '5 cards cannot fill two hands of 3.',
  ],
  [
    { decks: [{ id: 'd', name: 'D', cards: [card('A', { effect: 'Wiin' })] }] },
    'deck "D", card "A", effect: Unknown effect "Wiin". Did you mean Win?',
  ],
])('a slip is named: %#', (rules, message) => {
  expect(problemsIn({ rules }).join(' ')).toContain(message);
});

test('a unit that is ordered to the square it stands in declares no move', () => {
  const stages = [{ name: 'Together', who: 'both', atOnce: true }];
  const game = new Game({ rules: inStages(stages) }).order('us', { to: 'D6' });
  expect(declaredOrders(game.state)).toEqual([{ unit: 'us' }]);
});
