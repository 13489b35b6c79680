import { expect, test } from 'vitest';
import { reportOf } from '#shared/present/report/report';
import { attempt, expectLegible, printed } from '../print/printing';
import { readDrawing } from '../print/readPdf';
import { scenarioNamed } from '../support/shipped';
import { comeback, duel } from './duel';

test.each(['a4', 'letter'] as const)(
  'the PDF tells the whole story legibly on %s',
  async (paper) => {
    const { battle } = comeback();
    const { chapters, turningPoints, fortune } = reportOf(battle);
    const { text, pages, bytes } = await printed('report', { kind: 'battle', battle }, { paper });
    const story = [
      ...chapters.flatMap(({ paragraphs }) => paragraphs),
      ...turningPoints.map(({ title }) => title),
    ];
    for (const told of [
      'Blue won.',
      fortune,
      'SP inflicted 6 3.3 +2.7',
      'Militia 2 of 6',
      ...story,
    ]) {
      expect(text).toContain(told);
    }
    // Each map is lettered above and below: the deployment, and three turns.
    expect(
      pages.flatMap(({ lettering }) => lettering).filter((one) => one.text === 'H'),
    ).toHaveLength(8);
    expect((await readDrawing(bytes, 2)).bitmaps).toBe(0);
    expectLegible(pages);
  },
);

test('the maps of a huge board are cut down to where the armies are', async () => {
  const board = { columns: 48, rows: 48, squareInches: 3, terrain: {} };
  const { battle } = comeback({ scenario: { board } });
  const { pages } = await printed('report', { kind: 'battle', battle });
  expect(pages.length).toBeLessThanOrEqual(3);
  expectLegible(pages);
});

test('a battle that has only begun has a report, and a scenario has none', async () => {
  const { text } = await printed('report', { kind: 'battle', battle: duel().battle });
  expect(text).toContain('Still being fought. It is turn 1 of 10.');
  expect(text).not.toContain('eyes');
  expect(await attempt('report', scenarioNamed('mirror'))).toMatchObject({
    problems: [{ message: 'This is a scenario, and "report" prints from a battle.' }],
  });
});
