import { expect, test } from 'vitest';
import { MECHANICS, mechanicOf } from '#shared/combat/mechanics';
import { sourcesIn } from '../support/sources';

const EDITORS = 'src-renderer/workshop/tables/editors/';

/** Besides one editor for each mechanic. Everything else asks `mechanicOf`. */
const MAY_NAME_ONE = [
  'src-main/cli/commands/groups.ts',
  'src-main/cli/commands/rows.ts',
  'src-main/cli/commands/tableCommands.ts',
  'src-renderer/workshop/analysis/jobs.worker.ts',
  'src-shared/edit/tableSheets.ts',
  'src-shared/import/tables/groups.ts',
  'src-shared/import/tables/kinds.ts',
  'src-shared/import/tables/lookup.ts',
];

/** Its kind in quotation marks, its folder in a path, or its table or working as a type or schema. */
function naming(kind: string): RegExp {
  const name = `[${kind[0]}${kind[0].toUpperCase()}]${kind.slice(1)}`;
  return new RegExp(`'${kind}'|combat/${kind}/|\\b${name}(?:Table|Breakdown|Working)`);
}

const sources = sourcesIn('src-shared', 'src-main', 'src-renderer').filter(
  ({ path }) => !path.startsWith('src-shared/combat/'),
);

const named = sources.flatMap(({ path, text }) => {
  const kinds = MECHANICS.map(({ kind }) => kind).filter((kind) => naming(kind).test(text));
  return kinds.length > 0 ? [{ path, text, kinds }] : [];
});

test('outside combat, only the listed files and the editors name a mechanic', () => {
  const paths = named.map(({ path }) => path);
  expect(paths.filter((path) => !path.startsWith(EDITORS))).toEqual(MAY_NAME_ONE);
});

test('each mechanic has one editor, which names no other', () => {
  const editors = named.filter(({ path }) => path.startsWith(EDITORS));
  expect(editors.map(({ kinds }) => kinds.join()).sort()).toEqual(
    MECHANICS.map(({ kind }) => kind).sort(),
  );
  for (const { text, kinds } of editors) expect(text).toContain(`export const ${kinds[0]}Setup:`);
});

test('a mechanic that is not listed is never taken for another', () => {
  expect(() => mechanicOf({ mechanic: 'unlisted' as any })).toThrow('a listed mechanic');
});
