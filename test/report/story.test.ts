import { describe, expect, test } from 'vitest';
import { undo } from '#shared/battle/history/history';
import { luckRows, reportOf } from '#shared/present/report/report';
import { BLOW, HIT, MISS, comeback, duel } from './duel';

describe('a battle that Blue turns round', () => {
  const { battle } = comeback();
  const report = reportOf(battle);

  test('is told turn by turn, with what each turn cost', () => {
    expect(report).toMatchObject({
      headline: 'Blue won',
      outcome: 'Blue broke the enemy. It ended on turn 3 of 10.',
    });
    expect(report.chapters.map(({ cost, paragraphs }) => [cost, ...paragraphs])).toEqual([
      [
        'Blue lost 2 SP',
        'Guards, under fire from Militia, lost 2 SP. Nothing came of 1 other attack.',
      ],
      [
        'Red lost 4 SP',
        'Militia, under fire from Guards, lost 2 SP. Jaegers, under fire from Rifles, lost 2 SP. Nothing came of 1 other attack.',
      ],
      ['Red lost 2 SP', 'Blue moved Guards.', 'Militia, in melee with Guards, lost 2 SP.'],
    ]);
  });

  test('has each side’s luck as losses inflicted against 5/6 SP a blow', () => {
    const [blue, red] = report.armies;
    expect(blue.luck.inflicted).toEqual({ actual: 6, expected: expect.closeTo(4 * BLOW, 3) });
    expect(red.luck.inflicted).toEqual({ actual: 2, expected: expect.closeTo(3 * BLOW, 3) });
    expect(luckRows(blue)).toEqual([['SP inflicted', '6', '3.3', '+2.7']]);
    expect(luckRows(red)).toEqual([['SP inflicted', '2', '2.5', '−0.5']]);
    expect(report.fortune).toBe('The dice favoured Blue, by 3.2 SP in all.');
  });

  test('turns on the first lucky shot, the shot that took the lead, and the break', () => {
    expect(report.turningPoints.map(({ turn, side, title }) => [turn, side, title])).toEqual([
      [1, 1, 'The dice smiled on Red'],
      [2, 0, 'Blue pulled ahead on losses'],
      [3, 0, 'Blue broke the enemy'],
    ]);
    const [lucky, lead] = report.turningPoints;
    expect(lucky.text).toContain('The odds promised a loss of 0.8, and the dice gave 2.');
    expect(lead.text).toBe('Jaegers, under fire from Rifles, lost 2 SP.');
  });

  test('has arrows from where each unit stood when it struck', () => {
    expect(report.chapters[2].traces).toEqual([
      { kind: 'move', side: 0, squares: ['B6', 'B5'] },
      { kind: 'melee', side: 0, squares: ['B5', 'B4'] },
    ]);
  });

  test('leaves out what has been undone', () => {
    const earlier = reportOf(undo(battle));
    expect(earlier.headline).toBe('Still being fought');
    expect(earlier.chapters[2]).toMatchObject({ traces: [], paragraphs: ['All was quiet.'] });
    expect(earlier.armies[0].luck.inflicted.actual).toBe(4);
  });
});

test('fire that lands as a turn opens belongs to that turn, and says whose it was', () => {
  const game = duel({ blue: { Guards: 'line-infantry B6', Mortars: 'howitzers B8' } });
  game.order('Mortars', { plan: 'B5' }).order('Guards', { to: 'B5' }).nextTurn(`6 ${HIT}`);
  const [first, second] = reportOf(game.battle).chapters;
  expect([first.cost, first.position.view.units.Guards.sp]).toEqual(['No losses', 6]);
  expect(second).toMatchObject({
    cost: 'Blue lost 2 SP',
    paragraphs: ['Guards, shelled by Mortars (friendly fire), lost 2 SP.'],
    traces: [{ kind: 'barrage', side: 0, squares: ['B5'] }],
  });
});

test('a unit with 1 SP left can be expected to lose only that', () => {
  const red = { Militia: 'line-infantry B4 1sp', A: 'line-infantry G1', B: 'line-infantry H1' };
  const game = duel({ red }).order('Guards', { shoot: 'Militia' }, HIT);
  const [blue, losers] = reportOf(game.battle).armies;
  expect(blue.luck.inflicted).toEqual({ actual: 1, expected: expect.closeTo(15 / 36, 3) });
  expect(losers.commands[0].units[0].condition).toBe('Lost on turn 1');
});

test('the SP lost for a blocked fall-back is a loss, but not luck', () => {
  const game = duel({
    blue: { Guards: 'line-infantry B3' },
    red: { Militia: 'line-infantry B1 disordered' },
    rules({ tables }) {
      for (const table of tables) {
        if (table.mechanic === 'groups') table.rows[0].effects.push({ kind: 'retire' });
      }
    },
  }).order('Guards', { shoot: 'Militia' }, HIT);
  const [blue, red] = reportOf(game.battle).armies;
  expect([red.lostSp, blue.luck.inflicted.actual]).toEqual([3, 2]);
});

test('a rally on any 5 or 6 of two dice is expected 20 times in 36', () => {
  const game = duel({ blue: { Guards: 'line-infantry B6 disordered' } });
  game.order('Guards', { rally: true }, '12').nextTurn().order('Guards', { rally: true }, '15');
  expect(reportOf(game.battle).armies[0].luck.rallies).toEqual({
    tried: 2,
    actual: 1,
    expected: expect.closeTo(40 / 36),
  });
});

test('the richest objective is a turning point when it last changed hands', () => {
  const objectives = [
    { name: 'The well', square: 'A6', points: 1, holder: null },
    { name: 'The mill', square: 'F6', points: 3, holder: 1 as const },
  ];
  const game = duel({ scenario: { objectives } });
  game.order('Guards', { to: 'A6' }).nextTurn().order('Rifles', { to: 'F6' });
  expect(reportOf(game.battle).turningPoints).toMatchObject([
    { turn: 2, title: 'Blue secured the mill', text: 'Rifles took the mill.' },
  ]);
});

test('a battle with no blood in it has no turning point, and even luck', () => {
  const game = duel();
  expect(reportOf(game.battle).fortune).toBe('No blow has been rolled.');
  game.order('Guards', { shoot: 'Militia' }, MISS).pass();
  game.order('Militia', { shoot: 'Guards' }, MISS);
  expect(reportOf(game.battle)).toMatchObject({
    turningPoints: [],
    fortune: 'The dice treated both sides alike.',
  });
});
