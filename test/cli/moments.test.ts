import { addPattern } from '#shared/edit/addPattern';
import { copyOfScenario } from '#shared/edit/scenario/draft';
import { withOwnRules } from '#shared/edit/scenario/ownRules';
import { makeDraft } from '#shared/files/document';
import { unwrap } from '#shared/util/result';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { sandtable, sandtableJson } from '../support/commandLine';
import { scenarioNamed } from '../support/shipped';
import { patternCalled } from '../workshop/drafts';

const folder = mkdtempSync(join(tmpdir(), 'sandtable-moments-'));
afterAll(() => rmSync(folder, { recursive: true }));

const FILE = join(folder, 'raid.sandtable');
const scenario = withOwnRules(copyOfScenario(scenarioNamed('mirror')), (rules) => {
  for (const title of ['Command roll', 'Event deck', 'Leaving the board'])
    addPattern(rules, patternCalled(title), 0.5);
});
writeFileSync(FILE, unwrap(makeDraft('scenario', scenario)));

const of = (command: string, procedure: string, ...more: string[]) => [
  command,
  FILE,
  '--procedure',
  procedure,
  ...more,
];

test('chances reads a side’s values for a scenario’s own moment, and gives its directions', async () => {
  const { cases } = await sandtableJson(
    ...of('chances', 'Breakthrough', '--set', 'side.exited=2-3'),
  );
  expect(cases.map(({ outcomes }) => outcomes[0].defender.directions)).toEqual([
    undefined,
    [{ kind: 'win' }],
  ]);
});

test('chances speaks of the unit, and of what it does not read', async () => {
  const { out, errors } = await sandtable(...of('chances', 'Command roll', '--set', 'unit.sp=1'));
  expect(out).toMatch(/Chance\s+Unit\n[^]*8\.3+%\s+Hold\n/);
  expect(errors).toMatch(/does not read unit.sp. It reads unit.commanderDistance/);
});

test('run asks the subject for its dice, and takes a card by its name', async () => {
  expect((await sandtable(...of('run', 'Command roll'))).errors).toMatch(
    /The unit has 2d6 to roll/,
  );
  expect((await sandtable(...of('run', 'Command roll', '--dice', '4,6'))).out).toMatch(
    /\n\nUnit: Hold$/,
  );
  expect((await sandtable(...of('run', 'Event', '--dice', 'false alarm'))).out).toMatch(
    /Side: One unit: Retire$/,
  );
  expect((await sandtable(...of('run', 'Event', '--dice', 'Ace'))).errors).toMatch(
    /No card that is left is called "Ace"/,
  );
});

test('check warns of a scenario’s own rules', async () => {
  const { warnings } = await sandtableJson('check', FILE);
  expect(warnings).toEqual([
    expect.stringMatching(/moment "Breakthrough".*No side may leave the board/),
  ]);
});
