import { firstFree } from '../../edit/items';
import type { RosterRow } from '../../edit/scenario/roster';
import { inputNamed } from '../../rules/formulas/inputs';
import { idFromName } from '../../rules/schema/fields';
import type { Ruleset } from '../../rules/schema/ruleset';
import type { Stat } from '../../rules/schema/values';
import { LIMITS } from '../../util/limits';
import { groupedBy } from '../../util/lists';
import { fail, failAll, ok, type Problem, type Result } from '../../util/result';
import { counted, folded, listed, quoted } from '../../util/words';
import { unitOfHeading, wholeIn } from './cells';
import { NEW_STAT, roleOfStat } from './columns';
import { listedUnits } from './commands';
import { RosterLine, type LineWarning } from './line';
import { LIKELY_ARMY, type GuessedList, type ListProposal } from './lists';
import { usualLevel, type RosterContext } from './profile';
import { columnOf, hasSaves, spareValues, type RosterReading } from './reading';
import { kindsOf } from './rows';
import { readUnit } from './unit';

export interface ImportedRoster {
  rows: RosterRow[];
  /** Those that the ruleset must gain, to hold the rows' values. */
  newStats: Stat[];
  /** Each save that it holds, such as `4+`, in order. */
  saves: string[];
  /** The level of technology that its own types were given, if any needed one. */
  level: number | null;
  warnings: Problem[];
}

const MOST_PROBLEMS = 50;
const MOST_ROWS = 4 * LIMITS.units;

/** The stat for a column: the one of that name, or else a new one that hides nothing from formulas. */
function statFor(heading: string, ruleset: Ruleset): Stat {
  const own = (name: string): Stat | undefined =>
    ruleset.stats.find((stat) => folded(stat.name) === folded(name));
  const isTaken = (text: string): boolean => inputNamed(ruleset, `attacker.${text}`) !== null;
  const name = firstFree(
    (suffix) => `${heading.replace(/\s+/g, ' ').slice(0, 60)} ${suffix}`.trim(),
    (text) => !own(text) && isTaken(text),
  );
  const slug = idFromName(name).replace(/^table\b/, 'stat');
  const id = firstFree((suffix) => (suffix ? `${slug}-${suffix}` : slug), isTaken);
  return own(name) ?? { id, name, default: 0, notes: '' };
}

/** The rules with a stat for each column that is to be a new one, and the roles that name those. */
function withNewStats(
  { headings }: GuessedList,
  wanted: RosterReading['roles'],
  rules: Ruleset,
): { ruleset: Ruleset; roles: RosterReading['roles'] } {
  let ruleset = rules;
  const roles = wanted.map((role, at) => {
    if (role !== NEW_STAT) return role;
    const heading = headings[at] ?? '';
    const isClear = heading !== '' && headings.map(folded).indexOf(folded(heading)) === at;
    const stat = statFor(isClear ? heading : `${heading || 'Column'} ${at + 1}`, ruleset);
    if (!ruleset.stats.includes(stat)) ruleset = { ...ruleset, stats: [...ruleset.stats, stat] };
    return roleOfStat(stat);
  });
  return { ruleset, roles };
}

function caveatsOfColumns(list: GuessedList, reading: RosterReading, rules: Ruleset): Problem[] {
  const { headings } = list;
  const { roles } = reading;
  const names = (columns: number[]): string =>
    listed(columns.map((at) => (headings[at] ? quoted(headings[at]) : `column ${at + 1}`)));
  const spare = spareValues(list, roles);
  const unread = [...headings.keys()].filter(
    (at) => !roles[at] && !spare.includes(at) && (headings[at] || columnOf(list, at).length > 0),
  );
  const moves = roles.indexOf('move');
  const longest = Math.max(...columnOf(list, moves).map((cell) => wholeIn(cell) ?? 0));
  const isMeasured = reading.lengths ?? unitOfHeading(headings[moves] ?? '');
  const isFar = longest > Math.max(...rules.unitTypes.map(({ move }) => move));
  const caveats = {
    'unread-column': unread.length > 0 && `Nothing is read from ${names(unread)}.`,
    'spare-values':
      spare.length > 0 &&
      `Nothing is read from ${names(spare)}, which could be kept as ${spare.length > 1 ? 'stats' : 'a stat'} of your own.`,
    'idle-range':
      roles.includes('shootingRange') &&
      !roles.includes('shooting') &&
      'There is a Range but no Shooting, so a new type cannot shoot.',
    lengths:
      !isMeasured &&
      (isFar || (longest > 0 && folded(headings[moves] ?? '').length < 3)) &&
      `A Move of ${longest} is read as ${longest} squares, and not as inches or centimetres.`,
  };
  return Object.entries(caveats).flatMap(([code, message]) => (message ? { code, message } : []));
}

/** Says each thing once, and no more things than anyone would read. */
function summarised(warnings: readonly LineWarning[]): Problem[] {
  const said = [...groupedBy(warnings, (one) => one.topic ?? one).values()].map((alike) => {
    const [{ topic, ...first }] = alike;
    const more = new Set(alike.map(({ place }) => place?.split(', ')[0])).size - 1;
    const rest = more > 0 ? ` Likewise in ${counted(more, 'more row')}.` : '';
    return { ...first, message: first.message + rest };
  });
  const unsaid = said.splice(MOST_PROBLEMS).length;
  const message = `There ${unsaid > 1 ? 'are' : 'is'} ${counted(unsaid, 'more warning')}.`;
  return unsaid > 0 ? [...said, { code: 'more', message }] : said;
}

export function tooManyUnits(): Result<never> {
  return fail('limit', `It lists more than ${LIMITS.units} units, which is the limit.`);
}

/** The units of one list, or all that is wrong with it. */
export function readList(
  { value: list, score, label, caveats }: ListProposal,
  corrections: Partial<RosterReading>,
  given: RosterContext,
): Result<ImportedRoster> {
  const { ruleset, roles } = withNewStats(list, corrections.roles ?? list.roles, given.ruleset);
  const [context, reading] = [
    { ...given, ruleset },
    { saves: {}, ...corrections, roles },
  ];
  if (!roles.includes('name') && !roles.includes('type')) {
    return fail('which-columns', "No column holds the units' names. Say which column is which.");
  }
  if (score < LIKELY_ARMY && !corrections.roles && !list.isBuilt) {
    const cause = list.headings.some(Boolean)
      ? `${quoted(label)} are not known as the headings of units and their values.`
      : 'The columns have no headings.';
    const advice = 'Head them Unit, SP, Move, Melee and so on, or say which is which.';
    return fail('which-columns', `${cause} ${advice}`);
  }
  if (list.rows.length > MOST_ROWS) {
    return fail('limit', `It has more than ${MOST_ROWS} rows, for at most ${LIMITS.units} units.`);
  }
  if (ruleset.stats.length > LIMITS.stats) {
    return fail('limit', `A ruleset has at most ${LIMITS.stats} stats of its own.`);
  }

  const lines = list.rows.map((row) => new RosterLine(list, reading, row));
  const saves = hasSaves(list, reading) ? new Set<string>() : null;
  const found = listedUnits(lines, kindsOf(lines, reading, ruleset), list, reading);
  const units = found.flatMap((unit) => readUnit(unit, list, reading, context, saves) ?? []);
  const problems = lines.flatMap((line) => line.problems);
  if (problems.length > 0) return failAll(problems.slice(0, MOST_PROBLEMS));
  if (units.length === 0) return fail('no-units', 'It lists no units.');
  const level = reading.level ?? usualLevel(units, context);
  return ok({
    rows: units.map(({ levelFrom, isKnown, type, ...row }) => ({
      ...row,
      type: levelFrom === 'list' ? { ...type, level } : type,
    })),
    newStats: ruleset.stats.slice(given.ruleset.stats.length),
    saves: [...(saves ?? [])].sort(),
    level: units.some(({ levelFrom }) => levelFrom === 'list') ? level : null,
    warnings: [
      ...(list.roles.every((role, at) => !role || role === roles[at]) ? caveats : []),
      ...caveatsOfColumns({ ...list, rows: found.map(({ line }) => line.row) }, reading, ruleset),
      ...summarised(lines.flatMap((line) => line.warnings)),
    ],
  });
}
