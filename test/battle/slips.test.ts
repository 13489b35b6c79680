import { startBattle } from '#shared/battle/history/history';
import { lessonProgress } from '#shared/battle/history/lesson';
import { parseDocument } from '#shared/files/document';
import { unwrap } from '#shared/util/result';
import { afterEach, describe, expect, test } from 'vitest';
import { prompt } from '../../src-renderer/battle/prompt';
import { diceSource, type Game } from '../../src-renderer/session/game.svelte';
import { openGame } from '../support/battleScreen';
import { allAtOnce, surprising, under } from '../support/sequences';
import { scenarioNamed } from '../support/shipped';
import { Skirmish, orderOf, type Layout } from '../support/skirmish';

const ARMIES: Layout = {
  blue: { a: 'line-infantry B6', b: 'line-infantry D6', c: 'line-infantry F6' },
  red: { x: 'riflemen B3', y: 'riflemen D3', z: 'riflemen F3' },
};
const COMPUTER = { player: 'recruit', temperament: 'balanced', secret: false, seed: 1 } as const;

afterEach(() => (diceSource.value = 'app'));

describe('a move that is shown but not confirmed', () => {
  test('is unsaved work, and goes into the file', async () => {
    const { game, saved, click } = openGame(startBattle(scenarioNamed('first-clash'), 1));
    click('D6');
    expect(game.unsaved).toBe(false);
    click('D5');
    expect(game.unsaved).toBe(true);
    await game.save();
    const { document } = unwrap(parseDocument(new TextEncoder().encode(saved[0])));
    expect(document).toMatchObject({
      battle: { state: { units: { 'blue-spearmen': { at: 'D5' } } } },
    });
    expect(game.unsaved).toBe(false);
    expect(game.shownMove, 'the unit can still attack').toMatchObject({ to: 'D5' });
    game.undo();
    expect(game.unsaved, 'the file has a move that was taken back').toBe(true);
  });

  test('is all that Undo takes back', () => {
    const { game, click, at } = openGame(new Skirmish(ARMIES).battle);
    click('B6', 'B5', 'B5', 'D6', 'D5');
    game.undo();
    expect([at('a'), game.shownMove]).toEqual(['B5', null]);
    game.undo();
    expect(at('a')).toBe('B6');
  });

  test('outlasts a note, but not an overrule that makes it impossible', () => {
    const { game, click } = openGame(new Skirmish(ARMIES).battle);
    click('B6', 'B5');
    game.act({ type: 'note', text: 'Tea' });
    expect(game.shownMove).toEqual({ unit: 'a', to: 'B5' });
    game.act({ type: 'amend', unit: 'b', changes: { at: 'B5' } });
    expect(game.shownMove).toBeNull();
  });
});

describe('ending a go with a move on show', () => {
  const cards = () =>
    under({ kind: 'cards', spread: [0], copies: 2 }, { ...ARMIES, scenario: surprising(1) });
  const drawn = ({ battle: { state } }: Game) =>
    state.sequence.kind === 'cards' ? state.sequence.drawn.length : 0;

  test.each([
    ['leaves an activation', ['B6', 'B5']],
    ['spends the card', ['D6', 'D5', 'B6', 'B5']],
  ])('draws one card when the move %s', (_, squares) => {
    const { game, commander, click, at } = openGame(cards().battle);
    click(...squares);
    commander().pass();
    expect([at('a'), game.battle.state.turn, drawn(game)]).toEqual(['B5', 1, 2]);
  });

  test('does not make the next unit of a phase hold', () => {
    const { game, commander } = openGame(allAtOnce(ARMIES).battle);
    const [unit] = commander().ready;
    commander().draft = { unit: unit!.id, facing: 'east' };
    commander().pass();
    expect(game.battle.log.map(({ action }) => action.type)).toEqual(['start', 'order']);
  });
});

test('the second click of a double click on the board confirms a move, but costs no attack', () => {
  const { game, commander, at } = openGame(new Skirmish(ARMIES).battle);
  const doubleClick = (square: string) =>
    [false, true].forEach((again) => commander().gesture({ type: 'pick', square, again }));
  doubleClick('B6');
  expect(commander().draft).toEqual({ unit: 'a' });
  doubleClick('B8');
  expect(at('a'), 'nothing is in range of B8').toBe('B8');
  doubleClick('D6');
  doubleClick('D5');
  expect(game.shownMove).toEqual({ unit: 'b', to: 'D5' });
  doubleClick('D3');
  expect(game.battle.log.at(-1)?.action).toMatchObject({
    order: { to: 'D5', deed: { kind: 'shoot', target: 'y' } },
  });
});

describe('against the computer', () => {
  function inComputersTurn() {
    const table = openGame(
      new Skirmish(ARMIES).take({ type: 'seat', side: 1, seat: COMPUTER }).battle,
    );
    table.game.act({ type: 'pass' });
    return table;
  }

  test('Undo takes back one typed roll at a time, and only then the turn', () => {
    const { game, type } = inComputersTurn();
    const owed = () => `${game.battle.state.owed?.who} ${game.battle.state.owed?.purpose}`;
    diceSource.value = 'table';
    game.act(orderOf('x', { shoot: 'a' }));
    type('1', '2');
    game.act(orderOf('y', { to: 'D2' }));
    game.act(orderOf('z', { shoot: 'c' }));
    expect(owed()).toBe('z attack');
    game.undo();
    expect(owed()).toBe('a defence');
    type('3');
    game.act({ type: 'pass' });
    game.undo();
    expect(owed()).toBe('a defence');
    game.undo();
    expect(owed()).toBe('x attack');
    game.undo();
    expect(game.battle.state).toMatchObject({ turn: 1, acting: 0, owed: null });
  });

  test('Undo and Redo leave Pause as the user set it', () => {
    const { game } = inComputersTurn();
    game.act({ type: 'seat', side: 0, seat: COMPUTER });
    game.act(orderOf('x', { to: 'B2' }));
    game.undo();
    expect(game.paused).toBe(true);
    game.redo();
    expect(game.paused).toBe(false);
    game.paused = true;
    game.undo();
    game.redo();
    expect(game.paused).toBe(true);
  });
});

describe('the lesson with real dice', () => {
  function charged() {
    diceSource.value = 'table';
    const table = openGame(startBattle(scenarioNamed('first-clash'), 1));
    table.click('D6', 'D4', 'D3');
    return { ...table, progress: () => lessonProgress(table.game.battle) };
  }

  test('stays on a step until its last roll, typed in any order', () => {
    const { type, progress } = charged();
    expect(progress()).toMatchObject({ done: 0, rolled: 0 });
    type('223566', '6311', '444');
    expect(progress()).toMatchObject({ done: 0, rolled: 3 });
    type('65422');
    expect(progress()).toMatchObject({ done: 1, rolled: null, strayed: null });
  });

  test('is left by other dice or a picked result, and Undo returns to it', () => {
    const { game, type, progress } = charged();
    type('665322', '1111');
    expect(progress()).toMatchObject({ step: null, strayed: { by: 'dice', cursor: 3 } });
    game.undo();
    expect(progress()).toMatchObject({ rolled: 1, strayed: null });
    game.act({ type: 'pick', picks: [1] });
    expect(progress()?.strayed?.by).toBe('dice');
  });

  test('has its own dice rolled when the app takes over', () => {
    const { game, progress, at } = charged();
    game.act({ type: 'roll', dice: null });
    game.rollWith('app');
    expect([progress()?.done, at('blue-spearmen')]).toEqual([1, 'D5']);
  });
});

test('a side whose units have yet to arrive is not told that they have acted', () => {
  const scenario = scenarioNamed('mirror');
  const units = scenario.units.map((unit) => (unit.side === 0 ? { ...unit, arrives: 3 } : unit));
  const { game, commander } = openGame(startBattle({ ...scenario, units, firstSide: 0 }, 1));
  expect(prompt(game.battle.state, commander(), {}, false)).toContain('no units on the board');
});
