import { describe, expect, test } from 'vitest';
import { importCharts } from '#shared/import/chart';
import { describeProblem } from '#shared/util/result';
import { ROOT } from '../../scripts/paths.js';
import { sandtable } from '../support/commandLine';
import { problemsOf } from '../support/documents';

/** The command's JSON or, if it fails, its complaint. `~` is the repository. */
async function answer(line: string): Promise<any> {
  const words = line.split(' ').map((word) => word.replace('~', ROOT));
  const { out, errors, code } = await sandtable(...words, '--json');
  return code === 1 ? errors : JSON.parse(out);
}

async function declaring(options: string): Promise<string> {
  const { phases } = await answer(`phases ${options}`);
  return phases.map(({ declare }: { declare: number[] }) => declare.join('<') || '-').join(' ');
}

test('one-roll gives a row for each AP, with the RSD as a fraction', async () => {
  const row = { power: 28, damage: [3, 4, 7, 7, 10, 11], mean: expect.closeTo(7) };
  const spread = { sd: expect.closeTo(2.89), rsd: expect.closeTo(0.41) };
  expect(await answer('one-roll --power 28')).toEqual({ rows: [{ ...row, ...spread }] });
  const { rows } = await answer('one-roll --power 5-52 --table chaos');
  expect([rows.length, rows[40].damage]).toEqual([48, [3, 7, 10, 12, 15, 19]]);
});

test.each([
  ['--chart six --initiative 5,1', '5 5 1<5 5 5 -'],
  ['--chart ten --initiative 40,9', '- 40 - 40 - 9<40 - 40 - -'],
  ['--chart six --initiative 2,1 --shift 1,-1', '- 1 2 - 2 -'],
  ['--chart ~/resources/rulesets/phased-ten.sandtable --initiative 9', '- - - - - 9 - - - -'],
  ['--chart ~/resources/rulesets/standard.sandtable --name six --initiative 1', '- - 1 - - -'],
  ['--chart ~/test/battle/four-phases.csv --initiative 6,5,99', '6<99 5<99 6<99 99'],
])('phases %s', async (options, plan) => {
  expect(await declaring(options)).toBe(plan);
});

test.each([
  ['one-roll --power 9-3', '--power: "9-3" is not a whole number of AP'],
  ['one-roll --power 1-99999', '--power: The limits are'],
  ['one-roll --power 5 --table choas', 'Did you mean chaos?'],
  ['one-roll --power 5 --table ~/resources/rulesets/standard.sandtable', 'holds no one-roll table'],
  ['phases --chart six --initiative 5,fast', '--initiative: "fast" is not a whole number'],
  ['phases --chart six --initiative 5,1 --shift 1', '--shift: Give 2 shifts'],
  ['phases --chart twelve --initiative 5', 'The shipped ones are six and ten'],
  ['phases --chart ~/resources/rulesets/standard.sandtable --initiative 5', 'Use --name'],
])('%s is refused', async (line, words) => {
  expect(await answer(line)).toContain(words);
});

describe('a chart kept as a grid', () => {
  test.each([
    'Turn order\n\nActions;Phase 1;Phase 2\n2;x;x\n1;-;x\n\nSlow units act last.',
    '| | 1 | 2 |\n|-|-|-|\n| 1 | | ● |\n| 2 | ● | ● |',
    'Initiative,Actions,1,2\n1,1,0,1\n2,2,1,1',
  ])('is read from %j', async (text) => {
    const charts = [{ phases: 2, step: 1, rows: [[2], [1, 2]] }];
    expect(await importCharts(text)).toMatchObject({ value: { charts } });
  });

  test.each([
    ['I,1,2\n1,X,maybe', 'row 2, column 3: "maybe" is not a mark'],
    ['I,1,2\n1,X,\n3,X,X', 'row 3, column 1: The rows go up in steps of 1, so one should end at 2'],
    ['I,1,2\nfast,X,', 'row 2, column 1: The row needs an Initiative'],
    ['I,1,3\n1,X,X', 'row 1, column 3: Phase 2 should come next'],
    ['Target,Result\n6,Retire', 'No row numbers the phases'],
  ])('%j is refused', async (text, words) => {
    expect(
      problemsOf(await importCharts(text))
        .map(describeProblem)
        .join(),
    ).toContain(words);
  });
});
