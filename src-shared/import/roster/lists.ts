// Which of a workbook's lists are armies.
import type { Ruleset } from '../../rules/schema/ruleset';
import { bestOf, sum } from '../../util/lists';
import { fail, ok, type Problem, type Result } from '../../util/result';
import { folded, quoted, unaccented } from '../../util/words';
import { contenders, leftOut, listedChoices, numbering, type Proposal } from '../readings';
import { filledCells, type Sheet, type SheetRow, type Workbook } from '../sheets/sheet';
import { countedName } from './cells';
import { isValueRole, type ColumnRole } from './columns';
import { builtLists, headsOtherThings, turnedLists, uprightLists, type FoundList } from './find';
import { typeNamed } from './profile';
import { columnOf, guessColumns, holdsValues, namesColumn, type RosterReading } from './reading';
import { WEAPON_VALUE } from './words';

export interface GuessedList extends FoundList {
  roles: RosterReading['roles'];
  /** A list builder wrote it, so it has no cell that the user could mend. */
  isBuilt: boolean;
}

export type ListProposal = Proposal<GuessedList>;

export interface ProposedLists {
  /** In the order of the file. */
  lists: ListProposal[];
  warnings: Problem[];
}

/** How like an army each kind of list is. */
const SCORES = {
  withValues: 1,
  /** It counts the units whose values another list gives, so that either could be the army. */
  order: 0.8,
  /** Names, and few values or none. */
  ofNames: 0.7,
  /** Names and numbers, under headings that mean nothing to us. */
  unknown: 0.4,
  other: 0.1,
};

/** Below this, a list is read only once the user has said what its columns hold. */
export const LIKELY_ARMY = SCORES.ofNames;

const [MOST_LISTS, MOST_CELLS] = [200, 200_000];

/** Another game's Level or Turn is never ours. */
const OURS_ALONE: RosterReading['roles'] = ['level', 'figure', 'squares', 'facing', 'arrives'];

function namesIn(list: GuessedList): string[] {
  return columnOf(list, namesColumn(list)).map((cell) => folded(countedName(cell).name));
}

function scoreOf(list: GuessedList, ruleset: Ruleset): number {
  const { headings, roles } = list;
  const has = (...wanted: ColumnRole[]): boolean => wanted.some((role) => roles.includes(role));
  const values = roles.filter((role) => isValueRole(role) && !role.endsWith('Range')).length;
  const nameHeading = headings[namesColumn(list)] ?? '';
  const labels = [list.title, list.sheet, nameHeading, headings.find(Boolean) ?? ''];
  // A weapon may have a strength and attacks too, but it neither moves nor runs away.
  const isAlive = has('move', 'morale', 'save');
  const isOfWeapons =
    !isAlive &&
    ((has('shootingRange') && has('sp') && !has('shooting', 'bombard')) ||
      headings.some((text, at) => !roles[at] && WEAPON_VALUE.test(unaccented(text))));
  const isOfOthers = labels.some(headsOtherThings) && !(has('sp') && has('move'));
  if (isOfWeapons || isOfOthers || !has('name', 'type')) return SCORES.other;
  if (values >= 2 && isAlive) return SCORES.withValues;

  const spare = headings.filter((_, at) => !roles[at] && holdsValues(columnOf(list, at))).length;
  const names = namesIn(list);
  const known = names.filter((name) => typeNamed(ruleset, name)).length;
  const saysUnits = !/^(?:names?|description|)$/i.test(nameHeading);
  const isPlaced = has('count', 'command', 'squares') && (saysUnits || !has('points'));
  const isAllNames = headings.length === 1 || roles.filter(Boolean).length > 1;
  if (values > 0 || (isAllNames && (isPlaced || known * 2 >= names.length))) return SCORES.ofNames;
  return spare >= 3 ? SCORES.unknown : SCORES.other;
}

export function placeOfRows(rows: readonly SheetRow[], turned = false): string {
  const [first, last] = [rows[0]?.number, rows.at(-1)?.number];
  const noun = turned ? 'column' : 'row';
  return first === last ? `${noun} ${first}` : `${noun}s ${first} to ${last}`;
}

function proposalsIn(sheet: Sheet, ruleset: Ruleset, isBuilt: boolean): ProposedLists {
  const readings = (isBuilt ? [builtLists] : [uprightLists, turnedLists]).map((find) => {
    const { lists, loose } = find(sheet, ruleset.stats);
    return {
      lists: lists.slice(0, MOST_LISTS + 1).map((found): ListProposal => {
        const { roles, caveats } = guessColumns(found, ruleset.stats);
        const apt = roles.map((role) => (isBuilt && OURS_ALONE.includes(role) ? null : role));
        const value = { ...found, roles: apt, isBuilt };
        return { id: found.title, label: '', score: scoreOf(value, ruleset), value, caveats };
      }),
      warnings: loose.length > 0 ? [leftOut('The text above the list', placeOfRows(loose))] : [],
    };
  });
  // Nearly any table has words over numbers when it is turned, so that alone counts for nothing.
  const best = ({ lists }: ProposedLists): number =>
    Math.max(SCORES.unknown, ...lists.map(({ score }) => score));
  return bestOf(readings, best) ?? { lists: [], warnings: [] };
}

/** Every list in a workbook, with how like an army it is. */
export function proposeLists(workbook: Workbook, ruleset: Ruleset): Result<ProposedLists> {
  const isBuilt = workbook.format === 'builder';
  const sheets = workbook.format === 'foundry' ? [] : workbook.sheets;
  // The limits for a table are far above any army's, and every row here is read as words.
  const cells = sum(sheets.flatMap(({ rows }) => rows.map((row) => filledCells(row).length)));
  if (cells > MOST_CELLS) {
    return fail('limit', 'It has more than 200,000 filled cells. Copy out the army list alone.');
  }
  const found = sheets.map((sheet) => proposalsIn(sheet, ruleset, isBuilt));
  const lists = found.flatMap((one) => one.lists);
  if (lists.length === 0) {
    return fail('no-units', 'It lists no units. An army list has a row for each kind of unit.');
  }
  if (lists.length > MOST_LISTS) {
    return fail('limit', `It has more than ${MOST_LISTS} tables. Copy out the army list alone.`);
  }
  const uncounted = lists.filter(
    ({ score, value }) => score === SCORES.withValues && !value.roles.includes('count'),
  );
  const catalogue = new Set(uncounted.flatMap(({ value }) => namesIn(value)));
  const numbered = numbering();
  for (const list of lists) {
    const { headings, roles, title } = list.value;
    const isOrder = roles.includes('count') && namesIn(list.value).some((n) => catalogue.has(n));
    if (list.score === SCORES.ofNames && isOrder) list.score = SCORES.order;
    list.id = numbered(
      title || (list !== lists[0] && headings.find(Boolean)) || workbook.name || 'List',
    );
    list.label = headings.filter(Boolean).join(', ') || 'no headings';
  }
  return ok({ lists, warnings: found.flatMap(({ warnings }) => warnings) });
}

function named(lists: readonly ListProposal[], conjunction: string): string {
  return listedChoices(
    lists.map(({ id }) => quoted(id)),
    conjunction,
  );
}

/** The list that is clearly the army or, where several are equally armies, all of those. */
export function chooseLists(
  lists: readonly ListProposal[],
  wanted?: string,
): Result<ListProposal[]> {
  if (wanted !== undefined) {
    const isWanted = (name: string): boolean => folded(name) === folded(wanted);
    const titled = lists.filter(({ id }) => isWanted(id));
    if (titled.length > 0) return ok(titled);
    const onSheet = lists.filter(({ value }) => isWanted(value.sheet));
    if (onSheet.length > 0) return chooseLists(onSheet);
    return fail('missing', `It has no list called ${quoted(wanted)}, only ${named(lists, 'and')}.`);
  }
  const open = contenders(lists);
  const best = open[0]?.score ?? 0;
  const areAlike = best >= LIKELY_ARMY && open.every(({ score }) => score === best);
  if (open.length === 1 || areAlike) return ok(open);
  return fail('which-list', `It is not clear which list is the army: ${named(open, 'or')}.`);
}

/** What the user should know of a choice that was made for them. */
export function caveatsOfChoice(
  lists: readonly ListProposal[],
  taken: readonly ListProposal[],
): Problem[] {
  const others = lists
    .filter((list) => !taken.includes(list))
    .map(({ id, label, value }) => ({
      code: 'other-list',
      message: `${quoted(id)}, headed ${quoted(label)}, seems to be no army list and was left out.`,
      place: placeOfRows(value.rows, value.turned),
    }));
  const message = `It has several lists, and all are read: ${named(taken, 'and')}.`;
  return taken.length > 1 ? [{ code: 'which-list', message }, ...others] : others;
}
