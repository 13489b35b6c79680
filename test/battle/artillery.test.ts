import { describe, expect, test } from 'vitest';
import { facingOff } from '../support/layouts';
import type { Layout, Skirmish } from '../support/skirmish';

type More = Partial<Layout>;

describe('bombardment', () => {
  const why = (red: string, more?: More): string =>
    facingOff('field-guns D8', red, more).why('a', { bombard: 'b' });

  test('rolls the Bombard value on the artillery table', () => {
    const game = facingOff('field-guns D8', 'line-infantry D2').order(
      'a',
      { bombard: 'b' },
      '666 -',
    );
    expect(game.lastPools).toEqual([6, 4]);
    expect(game.look('b')).toBe('D2 south 5sp disordered');
  });

  test('needs range, arc, sight and no enemy directly ahead, as shooting does', () => {
    expect(why('spearmen D1')).toMatch(/range/);
    expect(why('spearmen A7')).toMatch(/front arc/);
    expect(why('spearmen D3', { terrain: { village: 'D5' } })).toMatch(/sight/);
    expect(why('spearmen D7')).toMatch(/directly ahead/);
  });

  test('is not allowed after moving, but is after turning', () => {
    const game = facingOff('field-guns D8 east', 'spearmen D3');
    expect(game.why('a', { to: 'D7', facing: 'north', bombard: 'b' })).toMatch(/after moving/);
    expect(game.why('a', { facing: 'north', bombard: 'b' })).toBe('legal');
  });
});

/** A howitzer has plotted D3. A wood hides that square from it, and its reserve cannot see it. */
function plotted(more: More = {}, red = 'riflemen D3'): Skirmish {
  const terrain = { wood: 'D6 H7 G8 G7', ...more.terrain };
  return facingOff('howitzers D8', red, { ...more, terrain }).order('a', { plan: 'D3' });
}

const fellOn = (game: Skirmish): (string | null)[] =>
  game.events('shotFell').map(({ square }) => square);

describe('planned fire', () => {
  test('is only for a gun with the indirect trait', () => {
    expect(facingOff('field-guns D8', 'spearmen D3').why('a', { plan: 'D3' })).toMatch(/no means/);
  });

  test('is on any square in the front arc and range, without moving or an enemy ahead', () => {
    const game = facingOff('howitzers D8', 'spearmen A1');
    expect(game.why('a', { plan: 'E1' })).toBe('legal');
    expect(game.why('a', { plan: 'F1' })).toMatch(/range/);
    expect(game.why('a', { plan: 'A7' })).toMatch(/front arc/);
    expect(game.why('a', { to: 'D7', plan: 'D3' })).toMatch(/after moving/);
    expect(facingOff('howitzers D8', 'spearmen D7').why('a', { plan: 'D3' })).toMatch(/ahead/);
  });

  test('is not plotted on the last turn, when it could never land', () => {
    const game = facingOff('howitzers D8', 'spearmen D3', { scenario: { turnLimit: 1 } });
    expect(game.why('a', { plan: 'D3' })).toMatch(/ends before/);
  });

  test('lands at the start of the next turn, before anyone acts, with two more dice', () => {
    const game = plotted().pass();
    expect(game.look('b')).toBe('D3 south 6sp');
    game.pass('5 666 -');
    expect(game.lastPools).toEqual([1, 8, 4]);
    expect(game.look('b')).toBe('D3 south 5sp disordered');
    expect(game.state).toMatchObject({ turn: 2, acting: 0, plots: [] });
    expect(game.why('a', { plan: 'D3' })).toBe('legal');
  });

  test('lands on whatever is there by then: nothing, or a friend', () => {
    const dodged = plotted().pass().order('b', { to: 'D2' }).pass('5');
    expect(dodged.look('b')).toBe('D2 south 6sp');
    const game = plotted({ blue: { friend: 'riflemen C3' } }, 'riflemen A1');
    game.order('friend', { to: 'D3' }).nextTurn('5 666 -');
    expect(game.look('friend')).toBe('D3 north 5sp disordered');
  });

  test('judges flank, rear and fall-back from the gun', () => {
    const game = plotted({}, 'riflemen D3 east').nextTurn('5 66 -');
    expect(game.lastPools).toEqual([1, 9, 4]);
    expect(game.look('b')).toBe('D2 east 6sp disordered');
  });

  test.each([
    ['has left its square', '6 -', 'C8 north 3sp', 'howitzers D8'],
    ['is destroyed', '6666 -', 'gone', 'howitzers D8 1sp'],
  ])('is cancelled if the gun %s', (_cause, dice, after, gun) => {
    const game = facingOff(gun, 'riflemen F8 west').order('a', { plan: 'D3' }).pass();
    expect(game.order('b', { shoot: 'a' }, dice).look('a')).toBe(after);
    expect(fellOn(game.pass())).toEqual([]);
  });

  test('all plots land together, so a gun that is destroyed still fires', () => {
    const game = facingOff('howitzers D8 1sp', 'howitzers D1 1sp');
    game.order('a', { plan: 'D1' }).pass().order('b', { plan: 'D8' }).pass('6 6 666 - 666 -');
    expect([game.look('a'), game.look('b')]).toEqual(['gone', 'gone']);
  });

  test('a unit under two barrages takes both, and falls back once from the higher score', () => {
    const game = plotted({ blue: { second: 'howitzers A3 east' } }).order('second', { plan: 'D3' });
    game.nextTurn('6 6 66 - 666666 -');
    expect(game.look('b')).toBe('E3 south 4sp disordered');
  });
});

describe('fall of shot', () => {
  const empty = (more?: More): Skirmish => plotted(more, 'riflemen A1');
  const observer = { blue: { observer: 'riflemen G3' } };

  test('is on target on 5 or more', () => {
    expect(fellOn(empty().nextTurn('5'))).toEqual(['D3']);
    expect(fellOn(empty().nextTurn('4 3'))).toEqual(['D2']);
  });

  test('adds two if any friend sees the square as it lands', () => {
    expect(fellOn(empty(observer).nextTurn('3'))).toEqual(['D3']);
    expect(fellOn(empty(observer).nextTurn('2 3'))).toEqual(['D2']);
    const screened = empty({ ...observer, red: { screen: 'riflemen F2' } }).pass();
    expect(fellOn(screened.order('screen', { to: 'F3' }).pass('4 3'))).toEqual(['D2']);
  });

  test('adds one if this gun hit the same square last turn, and not earlier', () => {
    const again = (game: Skirmish, dice: string) =>
      fellOn(game.order('a', { plan: 'D3' }).nextTurn(dice));
    expect(again(empty().nextTurn('5'), '4')).toEqual(['D3']);
    expect(again(empty().nextTurn('5'), '3 3')).toEqual(['D2']);
    expect(again(empty().nextTurn('1 1'), '4 3')).toEqual(['D2']);
    expect(again(empty().nextTurn('5').nextTurn(), '4 3')).toEqual(['D2']);
  });

  test('a miss goes short on 1–2, long on 3–4, left on 5 and right on 6', () => {
    const squares = [1, 2, 3, 4, 5, 6].flatMap((die) => fellOn(empty().nextTurn(`1 ${die}`)));
    expect(squares).toEqual(['D4', 'D4', 'D2', 'D2', 'C3', 'E3']);
  });

  test('those ways are as the gun sees them, along the longer axis', () => {
    const miss = (die: number) =>
      fellOn(
        facingOff('howitzers A5 east', 'riflemen A1')
          .order('a', { plan: 'E3' })
          .nextTurn(`1 ${die}`),
      );
    expect([1, 3, 5, 6].flatMap(miss)).toEqual(['D3', 'F3', 'E2', 'E4']);
  });

  test('a shot that leaves the board is lost', () => {
    const game = facingOff('howitzers D8', 'riflemen D1').order('a', { plan: 'D1' });
    expect(fellOn(game.nextTurn('1 3'))).toEqual([null]);
    expect(game.look('b')).toBe('D1 south 6sp');
  });
});

describe('off-board fire', () => {
  const shelled = (blue: string): Skirmish =>
    facingOff(blue, 'spearmen A1', {
      scenario: { offBoardFire: [{ side: 1, turn: 2, square: 'D5', dice: 5 }] },
    });

  test('lands on its turn as planned fire, from its side’s board edge', () => {
    const game = shelled('spearmen D5').nextTurn('6 66 -');
    expect(game.lastPools).toEqual([1, 7, 4]);
    expect(game.look('a')).toBe('D6 north 7sp disordered');
    expect(fellOn(game.nextTurn())).toEqual([]);
  });

  test('takes a unit that faces away from that edge in the rear', () => {
    expect(shelled('spearmen D5 south').nextTurn('6 - -').lastPools).toEqual([1, 9, 4]);
  });

  test('falls short towards that edge', () => {
    expect(fellOn(shelled('spearmen D5').nextTurn('1 1'))).toEqual(['D4']);
  });
});
