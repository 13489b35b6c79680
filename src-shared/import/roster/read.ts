import type { RosterRow } from '../../edit/scenario/roster';
import { parseSquare } from '../../grid/square';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { fail, failAll, ok, type Problem, type Result } from '../../util/result';
import { folded, listed, quoted } from '../../util/words';
import { readWorkbook, type SourceOptions } from '../sheets/read';
import { filledCells, type SheetRow } from '../sheets/sheet';
import { findRosters, type FoundRoster } from './find';
import { RosterLine } from './line';
import { readProfile, typeNamed, type RosterContext } from './profile';
import {
  countedName,
  facingIn,
  guessRosterReading,
  isBlank,
  moraleColumn,
  moraleFor,
  saveOf,
  type RosterReading,
} from './reading';

export interface ImportedRoster {
  rows: RosterRow[];
  /** Each save that it holds, such as `4+`, in order. */
  saves: string[];
  warnings: Problem[];
}

const TOTAL = /^(?:(?:sub|grand|army)[ -]?)?(?:totals?|sum)(?: points| pts| cost| units)?:?$/i;
const MOST_PROBLEMS = 50;

function placementOf(line: RosterLine): Pick<RosterRow, 'squares' | 'facing' | 'arrives'> {
  const names = isBlank(line.text('squares')) ? [] : line.text('squares').split(/[\s,;]+/);
  const squares = names.flatMap((name) => parseSquare(name) ?? []);
  if (squares.length < names.length) {
    line.refuse('squares', `${quoted(line.text('squares'))} should be squares, such as C4 D4.`);
  }
  const facing = facingIn(line.text('facing')) ?? null;
  if (!facing && !isBlank(line.text('facing'))) {
    line.refuse(
      'facing',
      `${quoted(line.text('facing'))} should be a facing, such as north, south-east or NW.`,
    );
  }
  const turn = line.whole('arrives', 0, 999, line.text('arrives').replace(/^t(?:urn)? ?/i, ''));
  return { squares, facing, arrives: turn === undefined || turn === 0 ? null : turn };
}

function readMorale(
  line: RosterLine,
  reading: RosterReading,
  saves: Set<string> | null,
): number | undefined {
  const role = line.has('morale') ? 'morale' : 'save';
  const save = saves && saveOf(line.text(role), reading);
  if (save) {
    saves.add(save);
    return moraleFor(save, reading);
  }
  const morale = line.whole(role, 0, 999);
  if (saves && morale !== undefined) {
    line.warn(role, 'not-a-save', `The column has saves, but this is read as Morale ${morale}.`);
  }
  return morale;
}

/** A value past the last heading is the sign of a name that was split at its comma. */
function checkWidth(line: RosterLine, { cells }: SheetRow, { headings }: FoundRoster): void {
  const extra = cells.slice(headings.length).find((cell) => cell !== '');
  if (extra === undefined) return;
  const cause = `${quoted(extra)} is under no heading.`;
  if (/\p{L}/u.test(extra)) line.warn(null, 'no-heading', `${cause} It is left out.`);
  else line.refuse(null, `${cause} If a name has a comma, put it in quotation marks.`);
}

function unreadColumns({ headings }: FoundRoster, { roles }: RosterReading): Problem[] {
  const unread = headings.filter((heading, at) => heading !== '' && !roles[at]).map(quoted);
  const message = `Nothing is read from ${listed(unread)}.`;
  return unread.length > 0 ? [{ code: 'unread-column', message }] : [];
}

/** The units of a list, or all that is wrong with it. */
export function readRoster(
  found: FoundRoster,
  reading: RosterReading,
  context: RosterContext,
): Result<ImportedRoster> {
  const named = reading.roles.filter((role) => role !== null);
  if (!named.includes('name') && !named.includes('type')) {
    return fail('which-columns', "No column holds the units' names. Say which column is which.");
  }
  if (named.length === 1 && found.headings.length > 1) {
    const advice = 'Head the columns Unit, SP, Move, Melee and so on, or say which is which.';
    return fail('which-columns', `No column of values is recognised. ${advice}`);
  }
  const saves = moraleColumn(found, reading).asSaves ? new Set<string>() : null;
  const rows: RosterRow[] = [];
  const problems: Problem[] = [];
  const warnings = unreadColumns(found, reading);
  let section = '';

  function readLine(line: RosterLine, row: SheetRow): void {
    const label = (line.text('name') || line.text('type')).replace(/\s+/g, ' ');
    const own = line.has('count') ? { name: label, count: line.text('count') } : countedName(label);
    const typeName = line.text('type').replace(/\s+/g, ' ');
    const [first = '', second] = filledCells(row);
    if ((TOTAL.test(first) || TOTAL.test(label)) && !(typeName && line.text('name'))) return;
    const isKnown = own.name !== label || typeNamed(context.ruleset, label);
    if (second === undefined && !isKnown) {
      section = first.length <= 60 && /^[\p{L}\d].*[^.]$/u.test(first) ? first : '';
      const fate = section && !line.has('command') ? 'read as a command' : 'left out';
      return line.warn(null, 'no-values', `${quoted(first)} has no values, so it is ${fate}.`);
    }
    if (label === '') return line.refuse(null, 'The unit has no name.');
    if (Math.max(label.length, typeName.length, line.text('command').length) > 200) {
      return line.refuse(null, 'A name may have at most 200 letters.');
    }
    checkWidth(line, row, found);
    // In other columns N/A means 0, but as a count it might mean a single unit.
    if (/^n\/?a$/i.test(own.count)) {
      return line.refuse(
        'count',
        `${quoted(own.count)} is no number. Put 0 to leave the unit out.`,
      );
    }
    const count = line.whole('count', 0, LIMITS.units, own.count.replace(/^[x×] ?| ?[x×]$/i, ''));
    if (count === 0) {
      return line.warn('count', 'none', `${quoted(own.count)} leaves ${quoted(label)} out.`);
    }
    if (line.has('count') && own.count === '') {
      line.warn('count', 'missing-value', 'It is empty, so there is one of this unit.');
    }
    // A list's `Type` may be only a class, such as Infantry, which would not tell its types apart.
    const isTyped = typeName && (line.has('figure') || typeNamed(context.ruleset, typeName));
    const morale = readMorale(line, reading, saves);
    const type = readProfile(line, isTyped ? typeName : own.name, morale, context);
    const command = line.has('command') ? line.text('command') : section;
    rows.push({ name: own.name, count: count ?? 1, type, command, ...placementOf(line) });
  }

  for (const row of found.rows) {
    const line = new RosterLine(found, reading, row);
    readLine(line, row);
    problems.push(...line.problems);
    const isNew = ({ code }: Problem): boolean =>
      code !== 'inches' || !warnings.some((earlier) => earlier.code === code);
    if (warnings.length < MOST_PROBLEMS) warnings.push(...line.warnings.filter(isNew));
    if (problems.length >= MOST_PROBLEMS || rows.length > LIMITS.units) break;
  }
  if (problems.length > 0) return failAll(problems);
  if (rows.length === 0) return fail('no-units', 'It lists no units.');
  if (sum(rows.map(({ count }) => count)) > LIMITS.units) {
    return fail('limit', `It lists more than ${LIMITS.units} units, which is the limit.`);
  }
  return ok({ rows, saves: [...(saves ?? [])].sort(), warnings });
}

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
  const { stats } = context.ruleset;
  const found = findRosters(workbook.value, stats);
  if (!found.ok) return found;
  const { name: wanted, corrections } = options;
  const lists = found.value.filter(({ name }) => !wanted || folded(name) === folded(wanted));
  const names = listed(found.value.map(({ name }) => quoted(name)));
  if (lists.length === 0) {
    return fail('missing', `It has no list called ${quoted(wanted ?? '')}, only ${names}.`);
  }
  const results = lists.map((list) =>
    readRoster(list, { ...guessRosterReading(list, stats), ...corrections }, context),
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
