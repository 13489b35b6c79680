import { nameKey } from '../../rules/formulas/parse';
import type { NamedList } from '../../rules/schema/fields';
import { nearest } from '../../util/nearest';
import { folded } from '../../util/words';

/** What a column can hold: the heading that we write, then others that lists use, likeliest first. */
const HEADINGS = {
  count: 'Qty|quantity|count|number|number of units|no of units|no|num|amount|copies|units|x|n|#',
  name: 'Unit|name|unit name|troops|troop|regiment|formation|units|description',
  type: 'Type|unit type|troop type|class|kind',
  sp: 'SP|stamina|strength points|strength|hits|hit points|hp|wounds|health|str|stam|sta|w',
  move: 'Move|movement|speed|move rate|mv|mov|spd|m',
  melee:
    'Melee|hand to hand|hth|h2h|h to h|close combat|combat|clash|fight|attacks|attack|assault|cc|mel',
  shooting:
    'Shooting|shooting range pair|shoot|fire|firing|firepower|ranged|ranged attack|missile|missiles|short range|short|fp',
  shootingRange: 'Range|shooting range|weapon range|max range|rng',
  longBeyond: 'Long beyond',
  longShooting: 'Long shooting',
  bombard: 'Bombard|bombard range pair|bombardment|artillery',
  bombardRange: 'Bombard range|artillery range',
  morale: 'Morale|moral|defence|defense|nerve|mor|def',
  save: 'Save|morale save|saving throw|armour save|armor save|saves|sv',
  initiative: 'Initiative|init|ini',
  level: 'Level|technology|tech level|technology level|tech|tl',
  traits: 'Traits|trait|special rules|special|abilities|keywords|rules',
  figure: 'Drawn as|figure',
  command: 'Command|brigade|division|wing|player',
  squares: 'Squares|square|position',
  facing: 'Facing',
  arrives: 'Arrives|arrives on turn|arrival|turn',
  points: 'Points|pts|cost|points each|total points|total|price',
  notes: 'Notes|note|remarks|comments|comment',
} as const;

type BuiltInRole = keyof typeof HEADINGS;
/** A column may also hold one of the ruleset's own stats, by its id. */
export type ColumnRole = BuiltInRole | `stat ${string}`;

const ROLES = Object.keys(HEADINGS) as BuiltInRole[];

export function roleOfStat({ id }: { id: string }): ColumnRole {
  return `stat ${id}`;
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

function isWrittenHeading(text: string): boolean {
  return writtenRoles([]).some((role) => nameKey(columnHeading(role)) === nameKey(text));
}

/** A stat that shares its name with another column has its id added. */
export function columnHeading(role: ColumnRole, stats: NamedList = []): string {
  if (role in HEADINGS) return HEADINGS[role as BuiltInRole].split('|')[0] ?? role;
  const stat = stats.find((one) => roleOfStat(one) === role);
  if (!stat) return role;
  const namesakes = stats.filter(({ name }) => nameKey(name) === nameKey(stat.name));
  const isShared = namesakes.length > 1 || isWrittenHeading(stat.name);
  return isShared ? `${stat.name} (${stat.id})` : stat.name;
}

function statHeaded(heading: string, stats: NamedList): ColumnRole | null {
  const key = nameKey(heading);
  const stat =
    stats.find((one) => nameKey(columnHeading(roleOfStat(one), stats)) === key) ??
    stats.find(({ id }) => nameKey(id) === key && !isWrittenHeading(id));
  return stat ? roleOfStat(stat) : null;
}

function bare(heading: string): string {
  return folded(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .normalize('NFD')
    .replace(/\/ ?range$/, ' range pair')
    .replace(/\(.*?\)|\[.*?\]|\b(?:value|dice|rating|factor)$/g, '')
    .replace(/[^\p{L}\d#]/gu, '');
}

const SPELLINGS = ROLES.flatMap((role) =>
  HEADINGS[role].split('|').map((heading, rank) => ({ role, rank, word: bare(heading) })),
);
const LONG_WORDS = SPELLINGS.map(({ word }) => word).filter((word) => word.length > 5);

/** Whether a heading such as `Shooting / range` promises two values in each cell. */
export function isPair(heading: string): boolean {
  return bare(heading).endsWith('pair');
}

export function isHeading(text: string, stats: NamedList = []): boolean {
  const word = text.length > 40 ? '' : bare(text);
  return SPELLINGS.some((spelling) => spelling.word === word) || statHeaded(text, stats) !== null;
}

/**
 * The role of each column, or `null`. If two could have one role, the likelier heading gets it. Where
 * the rules have a stat called Save or Stamina, that is what the heading means.
 */
export function rolesOf(
  headings: readonly string[],
  isNumeric: boolean[],
  stats: NamedList,
): (ColumnRole | null)[] {
  const claims = headings.flatMap((heading, column) => {
    const stat = statHeaded(heading, stats);
    if (stat) return [{ role: stat, column, rank: 0 }];
    const word = bare(heading.slice(0, 80));
    const meant = isHeading(heading) || word.length < 6 ? word : nearest(word, LONG_WORDS);
    return SPELLINGS.filter((spelling) => spelling.word === meant)
      .filter(({ role }) => word !== 'units' || (role === 'count') === isNumeric[column])
      .map(({ role, rank }) => ({ role, column, rank: meant === word ? rank : 100 + rank }));
  });
  const roles = headings.map((): ColumnRole | null => null);
  for (const { role, column } of claims.toSorted((a, b) => a.rank - b.rank)) {
    if (!roles.includes(role)) roles[column] ??= role;
  }
  return roles;
}
