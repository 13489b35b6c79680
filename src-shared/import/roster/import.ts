import { renamings } from '../../edit/scenario/roster';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { failAll, ok, type Problem, type Result } from '../../util/result';
import { listedChoices } from '../readings';
import type { SourceOptions } from '../sheets/read';
import { caveatsOfChoice, chooseLists, proposeLists, type ListProposal } from './lists';
import type { RosterContext } from './profile';
import { readList, tooManyUnits, type ImportedRoster } from './read';
import { withOwnStats, type RosterReading } from './reading';
import { readRosterSource } from './sources/read';

/** Several lists as one army, with one level of technology and one set of new stats. */
export function readLists(
  lists: readonly ListProposal[],
  correctionsOf: (list: ListProposal) => Partial<RosterReading>,
  context: RosterContext,
): Result<ImportedRoster> {
  const rosters: ImportedRoster[] = [];
  const problems: Problem[] = [];
  let { ruleset, level } = context;
  for (const list of lists) {
    const placed = (problem: Problem): Problem =>
      lists.length > 1
        ? { ...problem, place: [list.id, problem.place].filter(Boolean).join(', ') }
        : problem;
    const read = readList(list, correctionsOf(list), { ...context, ruleset, level });
    if (!read.ok) {
      problems.push(...read.problems.map(placed));
      continue;
    }
    rosters.push({ ...read.value, warnings: read.value.warnings.map(placed) });
    ruleset = { ...ruleset, stats: [...ruleset.stats, ...read.value.newStats] };
    level = read.value.level ?? level;
  }
  if (problems.length > 0) return failAll(problems);
  const rows = rosters.flatMap((roster) => roster.rows);
  if (sum(rows.map(({ count }) => count)) > LIMITS.units) return tooManyUnits();
  const renamed = renamings(rows);
  const message = `Units cannot share a name, so ${listedChoices(renamed, 'and')}.`;
  return ok({
    rows,
    newStats: rosters.flatMap(({ newStats }) => newStats),
    saves: [...new Set(rosters.flatMap(({ saves }) => saves))].sort(),
    level: rosters.findLast((roster) => roster.level !== null)?.level ?? null,
    warnings: [
      ...rosters.flatMap(({ warnings }) => warnings),
      ...(renamed.length > 0 ? [{ code: 'renamed', message }] : []),
    ],
  });
}

export interface RosterOptions extends SourceOptions {
  /** Which list, where there are several. */
  name?: string | undefined;
  corrections?: Partial<RosterReading>;
  /** Keeps every other column of numbers as a new stat. */
  ownStats?: boolean | undefined;
}

/** Every stage of an import at once, from a file's bytes or pasted text. */
export async function importRoster(
  source: Uint8Array | string,
  context: RosterContext,
  options: RosterOptions = {},
): Promise<Result<ImportedRoster>> {
  const { name, corrections = {}, ownStats } = options;
  const workbook = await readRosterSource(source, options);
  if (!workbook.ok) return workbook;
  const proposed = proposeLists(workbook.value, context.ruleset);
  if (!proposed.ok) return proposed;
  const taken = chooseLists(proposed.value.lists, name);
  if (!taken.ok) return taken;
  const correctionsOf = ({ value }: ListProposal): Partial<RosterReading> =>
    ownStats
      ? { ...corrections, roles: withOwnStats(value, corrections.roles ?? value.roles) }
      : corrections;
  const roster = readLists(taken.value, correctionsOf, context);
  if (!roster.ok) return roster;
  const warnings = [
    ...workbook.value.warnings,
    ...proposed.value.warnings,
    ...(name === undefined ? caveatsOfChoice(proposed.value.lists, taken.value) : []),
    ...roster.value.warnings,
  ];
  return ok({ ...roster.value, warnings });
}
