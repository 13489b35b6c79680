import { type Result, fail, failAll, ok } from '../../util/result';
import { folded, listed, quoted } from '../../util/words';
import { type SourceOptions, readWorkbook } from '../sheets/read';
import { findRosters } from './find';
import type { RosterContext } from './profile';
import { type ImportedRoster, readRoster } from './read';
import { type RosterReading, guessRosterReading } from './reading';

export interface RosterOptions extends SourceOptions {
  /** Which list, where there are several. Without it, all are read. */
  name?: string | undefined;
  corrections?: Partial<RosterReading>;
}

/** Every stage of an import at once, from a file's bytes or pasted text. */
export async function importRoster(
  source: Uint8Array | string,
  context: RosterContext,
  options: RosterOptions = {},
): Promise<Result<ImportedRoster>> {
  const workbook = await readWorkbook(source, options);
  if (!workbook.ok) return workbook;
  const found = findRosters(workbook.value);
  if (!found.ok) return found;
  const { name: wanted, corrections } = options;
  const lists = found.value.filter(({ name }) => !wanted || folded(name) === folded(wanted));
  const names = listed(found.value.map(({ name }) => quoted(name)));
  if (lists.length === 0) {
    return fail('missing', `It has no list called ${quoted(wanted ?? '')}, only ${names}.`);
  }
  const results = lists.map((list) =>
    readRoster(list, { ...guessRosterReading(list), ...corrections }, context),
  );
  const problems = results.flatMap((result) => (result.ok ? [] : result.problems));
  if (problems.length > 0) return failAll(problems);
  const rosters = results.flatMap((result) => (result.ok ? result.value : []));
  const several = {
    code: 'which-list',
    message: `It has several lists, and all are read: ${names}.`,
  };
  return ok({
    rows: rosters.flatMap(({ rows }) => rows),
    saves: [...new Set(rosters.flatMap(({ saves }) => saves))],
    warnings: [
      ...workbook.value.warnings,
      ...(lists.length > 1 ? [several] : []),
      ...rosters.flatMap(({ warnings }) => warnings),
    ],
  });
}
