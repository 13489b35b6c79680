// What each row of a list is: a unit, or something that stands among the units.
import type { Ruleset } from '../../rules/schema/ruleset';
import { sum } from '../../util/lists';
import { memoize } from '../../util/memoize';
import { unaccented } from '../../util/words';
import { isWide } from '../blocks';
import { filledCells } from '../sheets/sheet';
import { countedName, inchesIn, isBlank, isValue, statIn } from './cells';
import { isValueRole, type ColumnRole } from './columns';
import type { RosterLine } from './line';
import { typeNamed } from './profile';
import { namesColumn, type RosterReading } from './reading';
import { HAS_TOTAL, IS_TOTAL, NAMES_A_COMMAND } from './words';

/** A `part` is a weapon, a mount or an upgrade of the unit above it. */
export type RowKind = 'unit' | 'heading' | 'total' | 'part' | 'note';

/** The columns that a heading or a subtotal may add up. */
const SUMMED: readonly ColumnRole[] = ['count', 'sp', 'points'];
/** What a unit has and a weapon has not. */
const BODY: readonly ColumnRole[] = ['sp', 'morale', 'save'];
/** With no mark at the other end, as `-- Left wing --` has. */
const BULLET = /^[-–—+•·>↳└➤].*[^-–—+<]$/;
const HEADING_LETTERS = 60;

/** The words of a row that is no unit, wherever in it they stand. */
export function wordsOf(line: RosterLine): string {
  return line.label || (filledCells(line.row).find((cell) => /\p{L}/u.test(cell)) ?? '');
}

/** `1st Div.` is a heading, and `All units are veteran.` is not. */
function isProse(text: string): boolean {
  const isSentence = /(?:\S+ ){2}\p{Ll}{4,}[.!?]$|^(?:[Nn]otes?|NB)\b|^[*†(][^*]*$/u;
  return text.length > HEADING_LETTERS || isSentence.test(text) || !/\p{L}/u.test(text);
}

const summedIn = memoize(
  (line: RosterLine) =>
    new Map(
      SUMMED.map((role) => [role, statIn(line.text(role).replace(/ ?(?:pts?|points)$/i, ''))]),
    ),
);

/** The roles in which `line` holds the sum of `others`, or none if any of its numbers is no sum. */
function sumsIn(line: RosterLine, others: readonly RosterLine[]): ColumnRole[] {
  const number = (one: RosterLine, role: ColumnRole): number | undefined => summedIn(one).get(role);
  const given = SUMMED.filter((role) => number(line, role) !== undefined);
  const addsUp = (role: ColumnRole): boolean => {
    const each = others.map((one) => number(one, role) ?? Number(role === 'count'));
    const all = others.map((one, at) => (each[at] ?? 0) * (number(one, 'count') ?? 1));
    return [sum(each), sum(all)].includes(number(line, role) ?? NaN);
  };
  return others.length > 0 && given.every(addsUp) ? given : [];
}

/** The kind of each line. Most say it themselves, and the rest are judged by their neighbours. */
export function kindsOf(
  lines: readonly RosterLine[],
  reading: RosterReading,
  ruleset: Ruleset,
): RowKind[] {
  const namesAt = namesColumn(reading);
  const valueRoles = reading.roles.filter(isValueRole);
  const gives = (line: RosterLine, role: ColumnRole): boolean =>
    isValue(line.text(role)) && !isBlank(line.text(role));
  const given = valueRoles.filter((role) => lines.some((line) => gives(line, role)));
  /** No row has values, so each unit takes them from the rules. */
  const isByName = given.length === 0;
  const telling = given.length > 1 ? given.filter((role) => role !== 'sp') : given;
  const hasValues = (line: RosterLine): boolean =>
    telling.some((role) => gives(line, role)) ||
    valueRoles.filter((role) => !isBlank(line.text(role))).length > Math.max(1, given.length / 2);
  const hasBody = (line: RosterLine): boolean => BODY.some((role) => gives(line, role));

  function isPartOf(unit: RosterLine, line: RosterLine): boolean {
    const isMerged = line.row.merged?.includes(namesAt);
    const isOwn = (role: ColumnRole): boolean =>
      gives(line, role) && !line.row.merged?.includes(reading.roles.indexOf(role));
    if (isMerged) return !BODY.some(isOwn);
    // A weapon's range has fallen under the unit's heading.
    if (inchesIn(line.text('sp')) !== null || /^melee$/i.test(line.text('sp'))) return true;
    if (!hasBody(unit) || BODY.some((role) => gives(line, role) || /\p{L}/u.test(line.text(role))))
      return false;
    if (BULLET.test(line.label)) return true;
    if (line.label === '') {
      const isIndented = line.row.cells.findIndex(Boolean) > namesAt && !line.text('command');
      return wordsOf(line) !== '' && (hasValues(line) || isIndented);
    }
    const isSparse = filledCells(line.row).length * 2 <= filledCells(unit.row).length;
    const isRidden = !line.text('count') && BODY.filter((role) => gives(unit, role)).length > 1;
    const stands = gives(unit, 'move') && !gives(line, 'move');
    return hasValues(line) && !typeNamed(ruleset, line.label) && (isSparse || stands || isRidden);
  }

  /** A brigade's own row may add up every column, even those that make no sense as sums. */
  function addsUpAll(line: RosterLine): boolean {
    const addsUp = (role: ColumnRole): boolean =>
      sum(since.map((one) => statIn(one.text(role)) ?? 0)) === statIn(line.text(role));
    const roles = given.filter((role) => gives(line, role));
    const isCommand = NAMES_A_COMMAND.test(unaccented(line.label));
    return isCommand && since.length > 1 && roles.length > 1 && roles.every(addsUp);
  }

  let unit: RosterLine | undefined;
  /** The units since the last heading or total. */
  let since: RosterLine[] = [];
  function plainKind(line: RosterLine): RowKind | null {
    if (line.isExact && line.text('name') !== '' && isWide(line.row)) return 'unit';
    const texts = [line.label, filledCells(line.row)[0] ?? ''].map((text) =>
      unaccented(text.slice(0, 200)),
    );
    const isTyped = line.text('name') !== '' && typeNamed(ruleset, line.text('type'));
    const total = hasValues(line) ? IS_TOTAL : HAS_TOTAL;
    if (!isTyped && (texts.some((text) => total.test(text)) || addsUpAll(line))) return 'total';
    if (unit && isPartOf(unit, line)) return 'part';
    return hasValues(line) || (isByName && line.label && line.text('count')) ? 'unit' : null;
  }

  const plain = lines.map((line) => {
    const kind = plainKind(line);
    if (kind === 'unit') since.push((unit = line));
    else if (kind !== 'part') since = [];
    return kind;
  });

  /** The units next to a line, up or down as far as anything that is neither unit nor part. */
  function run(from: number, step: number): RosterLine[] {
    const found: RosterLine[] = [];
    for (let at = from + step; plain[at] === 'unit' || plain[at] === 'part'; at += step) {
      found.push(...lines.slice(at, at + 1));
    }
    return found;
  }

  function isGrandTotal(line: RosterLine, at: number): boolean {
    return at > plain.lastIndexOf('unit') && units.length > 1 && sumsIn(line, units).length > 0;
  }

  const units = lines.filter((_, at) => plain[at] === 'unit');
  const hasHeadings = lines.some(
    (line, at) => !plain[at] && !isWide(line.row) && !typeNamed(ruleset, line.label),
  );

  function bareKind(line: RosterLine, at: number): RowKind {
    const { label } = line;
    const words = wordsOf(line);
    const known = typeNamed(ruleset, label);
    const isCounted = line.text('count') !== '' || countedName(label).count !== '';
    const [below, above] = [run(at, 1), run(at, -1)];
    const isCommand = !known && NAMES_A_COMMAND.test(unaccented(words));
    // A count alone may match by chance.
    const isSum = (others: RosterLine[]): boolean =>
      sumsIn(line, others).some((role) => role !== 'count' || isCommand) &&
      (others.length > 1 || isCommand || !gives(line, 'sp'));
    if (words === '') return 'total';
    if (isSum(below)) return 'heading';
    if (isSum(above) || (!known && isGrandTotal(line, at))) return 'total';
    if (isByName && label !== '') {
      if (isCounted || isWide(line.row) || (known && !(hasHeadings && below[0]))) return 'unit';
      return isProse(words) ? 'note' : 'heading';
    }
    if (label !== '' && !isCommand && (isCounted || gives(line, 'sp'))) return 'unit';
    const isPriced = line.text('points') !== '' && below.some((one) => one.text('points') !== '');
    if (known) {
      const leads = below.length > 0 && !known.traits.includes('commander');
      return leads && !isPriced ? 'heading' : 'unit';
    }
    if (isPriced && !isCommand && above.length > 0) return 'part';
    return isProse(words) ? 'note' : 'heading';
  }

  return lines.map((line, at) => {
    const kind = plain[at] ?? bareKind(line, at);
    const isUnnamedSum = kind === 'unit' && !line.label && sumsIn(line, run(at, -1)).length > 0;
    return isUnnamedSum ? 'total' : kind;
  });
}
