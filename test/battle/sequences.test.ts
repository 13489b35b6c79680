import { describe, expect, test } from 'vitest';
import { act } from '#shared/battle/history/history';
import { cardsToCome, deckFor } from '#shared/battle/sequences/cards';
import { narrate } from '#shared/present/narration/narrate';
import { timelineOf } from '#shared/present/timeline';
import { rulesWithSequence } from '#shared/rules/schema/sequence';
import { byId } from '#shared/util/lists';
import { assertDefined, unwrap } from '#shared/util/result';
import { passTurn, ready, surprising, under } from '../support/sequences';
import { type Layout, Skirmish } from '../support/skirmish';

const ARMIES: Layout = {
  blue: { a: 'spearmen A8', b: 'spearmen B8', c: 'cavalry C8' },
  red: { d: 'field-guns A1', e: 'cavalry B1' },
};

describe('individual initiative', () => {
  const INDIVIDUAL = { kind: 'individual' };

  test('units act from the highest d20 plus Initiative down, in the same order every turn', () => {
    const game = under(INDIVIDUAL, { ...ARMIES, dice: '1 9 5 9 3' });
    expect(game.battle.log[0]?.rolls.map(({ faces }) => faces)).toEqual([20, 20, 20, 20, 20]);
    expect(narrate(game.state, game.events('ranked'))).toMatchObject([
      { text: 'Order of play: b (11), d (10), c (8), e (6), a (3).' },
    ]);
    expect(timelineOf(game.state).steps.map(({ label }) => label)).toEqual(
      '11 10 8 6 3'.split(' '),
    );
    expect([passTurn(game).join(''), passTurn(game).join('')]).toEqual(['bdcea', 'bdcea']);
  });

  test('a tie is settled by lot once, for the whole battle', () => {
    const game = under(INDIVIDUAL, { ...ARMIES, dice: '5 5 4 6 4' });
    expect(new Set(Array.from({ length: 5 }, () => passTurn(game).join(''))).size).toBe(1);
  });

  test('each side may roll by kind, or once for all its units', () => {
    const game = under({ ...INDIVIDUAL, rollsFor: ['kind', 'side'] }, { ...ARMIES, dice: '1 9 5' });
    const rollers = game.events('initiativeThrown').map(({ who }) => who);
    expect(rollers).toEqual(['Blue Spearmen', 'Blue Cavalry', 'Red']);
    expect(passTurn(game).slice(0, 3)).toEqual(['c', 'e', 'd']);
  });

  test('a surprised side acts after everyone else on the first turn', () => {
    const game = under(INDIVIDUAL, { ...ARMIES, dice: '1 9 5 9 3', scenario: surprising(0) });
    expect([passTurn(game).join(''), passTurn(game).join('')]).toEqual(['debca', 'bdcea']);
  });

  test('a reinforcement rolls when it comes on, and takes its place in the order', () => {
    const game = under(INDIVIDUAL, { ...ARMIES, dice: '1 9 5 9 3' });
    const late = { ...game.unit('a'), id: 'f', at: null, arrival: { turn: 2, square: 'H8' } };
    game.battle.state = { ...game.state, units: { ...game.state.units, f: late } };
    game.pass().pass().pass().pass().pass('7');
    expect(passTurn(game).join('')).toBe('bdfcea');
  });
});

describe('cards', () => {
  const CARDS = { kind: 'cards' } as const;

  test('each side has two cards each of N−1 (at least 1), N and N+1, N being half its units', () => {
    const { sequence } = under(CARDS, ARMIES).state.ruleset;
    const deck = sequence.kind === 'cards' ? deckFor(sequence, [7, 2]) : [];
    expect(deck.map(({ units }) => units).join('')).toBe('334455' + '111122');
  });

  test('a card activates that many different units, and then the next is drawn', () => {
    const game = under(
      { ...CARDS, spread: [0], copies: 1, jokers: 0 },
      { ...ARMIES, scenario: surprising(1) },
    );
    expect(timelineOf(game.state).title).toBe('2 activations left');
    expect(ready(game.order('b'))).toEqual(['a', 'c']);
    expect(ready(game.order('a'))).toEqual(['d', 'e']);
    expect(game.order('e').state.turn).toBe(2);
  });

  test('a unit may act again on a later card of the same turn', () => {
    const game = under({ ...CARDS, spread: [-9], jokers: 0 }, ARMIES);
    const acted: string[] = [];
    while (game.state.turn === 1) {
      acted.push(assertDefined(ready(game)[0], 'a unit'));
      game.order(assertDefined(acted.at(-1), 'a unit'));
    }
    expect(acted.toSorted()).toEqual(['a', 'a', 'd', 'd']);
  });

  test('the joker ends the turn, but not before each side has had a card', () => {
    const game = under({ ...CARDS, jokers: 12 }, ARMIES);
    expect(cardsToCome(game.state)).not.toContain(null);
    const turns = Array.from({ length: 9 }, () => passTurn(game));
    expect(turns.map((goes) => new Set(goes).size)).toEqual(new Array(9).fill(2));
    expect(Math.min(...turns.map((goes) => goes.length))).toBe(2);
  });
});

test('by side, a surprised side goes second on the first turn whoever has the initiative', () => {
  const game = new Skirmish({ ...ARMIES, scenario: surprising(0) });
  expect(timelineOf(game.state).steps).toMatchObject([
    { label: 'Red', when: 'now' },
    { label: 'Blue', when: 'future' },
  ]);
  expect([...passTurn(game), ...passTurn(game)]).toEqual(['d+e', 'a+b+c', 'a+b+c', 'd+e']);
});

describe('changing the rules in mid-turn', () => {
  test.each(['individual', 'phased', 'cards'] as const)('%s begins with the next turn', (kind) => {
    const game = new Skirmish(ARMIES);
    const before = game.state.ruleset;
    game.take({ type: 'changeRules', ruleset: rulesWithSequence(before, kind) });
    expect(passTurn(game)).toEqual(['a+b+c', 'd+e']);
    expect(game.state.sequence.kind).toBe(kind);
    game.take({ type: 'changeRules', ruleset: before });
    expect(game.state.sequence.kind).toBe(kind);
    passTurn(game);
    expect(game.state).toMatchObject({ turn: 3, sequence: { kind: 'side' } });
  });

  test('a declared move that new rules forbid is not made, and a new chart waits its turn', () => {
    const game = under({ kind: 'phased', chart: 'six' }, ARMIES);
    const first = assertDefined(ready(game)[0], 'a unit');
    const from = game.unit(first).at;
    game.order(first, { to: first === 'c' ? 'C5' : 'B4' });
    const ruleset = structuredClone(game.state.ruleset);
    byId(ruleset.unitTypes, 'cavalry').move = 1;
    ruleset.sequence = { kind: 'phased', chart: 'ten' };
    game.battle = unwrap(act(game.battle, { type: 'changeRules', ruleset }));
    expect(game.pass().unit(first).at).toBe(from);
    expect(timelineOf(game.state).title).toBe('Phase 2 of 6');
  });
});
