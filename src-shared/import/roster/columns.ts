import { nameKey } from '../../rules/formulas/parse';
import type { NamedList } from '../../rules/schema/fields';
import { bestOf, groupedBy } from '../../util/lists';
import { nearest } from '../../util/nearest';
import { unaccented } from '../../util/words';
import { HEADINGS, NEAR_ENOUGH, STAT_LINES, TRANSLATIONS, type BuiltInRole } from './words';

/** A column may also hold one of the ruleset's own stats, by its id, or a stat that it is to gain. */
export type ColumnRole = BuiltInRole | `stat ${string}` | typeof NEW_STAT;

/** The one role that several columns may have. */
export const NEW_STAT = 'newStat';

const ROLES = Object.keys(HEADINGS) as BuiltInRole[];
const FIGHTING: readonly ColumnRole[] = ROLES.slice(ROLES.indexOf('sp'), ROLES.indexOf('level'));

export function roleOfStat({ id }: { id: string }): ColumnRole {
  return `stat ${id}`;
}

/** Whether it is one of the numbers that a unit moves and fights by. */
export function isValueRole(role: ColumnRole | null | undefined): role is ColumnRole {
  return !!role && (FIGHTING.includes(role) || !(role in HEADINGS));
}

/** In the order in which they are written, with the stats after the other values. */
export function allRoles(stats: NamedList): ColumnRole[] {
  const at = ROLES.indexOf('level');
  return [...ROLES.slice(0, at), ...stats.map(roleOfStat), ...ROLES.slice(at)];
}

/** A save is only ever read. It is written as Morale. */
export function writtenRoles(stats: NamedList): ColumnRole[] {
  return allRoles(stats).filter((role) => role !== 'save');
}

const WRITTEN = new Set(writtenRoles([]).map((role) => nameKey(columnHeading(role))));

/** A stat that shares its name with another column has its id added. */
export function columnHeading(role: ColumnRole, stats: NamedList = []): string {
  if (role in HEADINGS) return HEADINGS[role as BuiltInRole].split('|')[0] ?? role;
  const stat = stats.find((one) => roleOfStat(one) === role);
  if (!stat) return role;
  const namesakes = stats.filter(({ name }) => nameKey(name) === nameKey(stat.name));
  const isShared = namesakes.length > 1 || WRITTEN.has(nameKey(stat.name));
  return isShared ? `${stat.name} (${stat.id})` : stat.name;
}

function statHeaded(heading: string, stats: NamedList): ColumnRole | null {
  const key = nameKey(heading);
  const stat =
    stats.find((one) => nameKey(columnHeading(roleOfStat(one), stats)) === key) ??
    stats.find(({ id }) => nameKey(id) === key && !WRITTEN.has(key));
  return stat ? roleOfStat(stat) : null;
}

function bare(heading: string): string {
  return unaccented(heading.slice(0, 80).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(/\/ ?range$/, ' range pair')
    .replace(/\(.*?\)|\[.*?\]|\b(?:value|dice|rating|factor|(?:in )?(?:cm|mm|inches))$/g, '')
    .replace(/[^\p{L}\d#]/gu, '');
}

/** One thing that a heading could mean. Of two claims to a role, the lower rank has it. */
export interface Claim {
  role: ColumnRole;
  rank: number;
}

/** From this rank on, a claim is a guess that the user should hear of. */
export const GUESSED = 200;

const SPELLINGS = groupedBy(
  [HEADINGS, TRANSLATIONS, NEAR_ENOUGH].flatMap((headings, tier) =>
    ROLES.flatMap((role) =>
      (headings[role]?.split('|') ?? []).map((heading, at) => {
        return { role, rank: (tier * GUESSED) / 2 + at, word: bare(heading) };
      }),
    ),
  ),
  ({ word }) => word,
);
const LONG_WORDS = ROLES.filter((role) => role !== 'figure')
  .flatMap((role) => HEADINGS[role].split('|').map(bare))
  .filter((word) => word.length > 6 || word === 'morale');

const LINES = STAT_LINES.map(
  (line) =>
    new Map(line.split(' ').map((pair) => pair.split(':') as [string, BuiltInRole | undefined])),
);

/** Whether a heading such as `Shooting / range` promises two values in each cell. */
export function isPair(heading: string): boolean {
  return bare(heading).endsWith('pair');
}

/** What each heading of a row could mean. A stat called Save or Stamina takes that heading. */
export function claimsOf(headings: readonly string[], stats: NamedList): Claim[][] {
  const words = headings.map(bare);
  const shared = (line: (typeof LINES)[number]): number => words.filter((w) => line.has(w)).length;
  const line = bestOf(
    LINES.filter((one) => shared(one) >= 4),
    shared,
  );
  return words.map((word, column) => {
    const stat = statHeaded(headings[column] ?? '', stats);
    if (stat) return [{ role: stat, rank: 0 }];
    const lettered = line?.get(word);
    if (line?.has(word)) return lettered ? [{ role: lettered, rank: GUESSED }] : [];
    const spelt = SPELLINGS.get(word);
    if (spelt || word.length < 6) return spelt ?? [];
    const meant = SPELLINGS.get(nearest(word, LONG_WORDS) ?? '') ?? [];
    return meant.map(({ role, rank }) => ({ role, rank: 2 * GUESSED + rank }));
  });
}

/** How many of a row's cells are headings as they stand. It is quick, since every row is asked. */
export function knownHeadings(cells: readonly string[], stats: NamedList): number {
  const isKnown = (cell: string): boolean => {
    const word = bare(cell);
    return SPELLINGS.has(word) || LINES.some((line) => line.has(word)) || !!statHeaded(cell, stats);
  };
  return cells.filter((cell) => cell.length <= 40 && isKnown(cell)).length;
}

/** Gives each role to its likeliest column, and no column more than one. */
export function settled(claims: readonly (readonly Claim[])[]): (Claim | null)[] {
  const taken = claims.map((): Claim | null => null);
  const all = claims.flatMap((ofColumn, column) => ofColumn.map((claim) => ({ claim, column })));
  for (const { claim, column } of all.sort((a, b) => a.claim.rank - b.claim.rank)) {
    if (!taken.some((one) => one?.role === claim.role)) taken[column] ??= claim;
  }
  return taken;
}

/** What a heading means on its own, with no cells to go by. */
export function roleOfHeading(heading: string): ColumnRole | undefined {
  return SPELLINGS.get(bare(heading))?.[0].role;
}
