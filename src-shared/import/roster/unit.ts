import type { RosterRow } from '../../edit/scenario/roster';
import { parseSquare } from '../../grid/square';
import { LIMITS } from '../../util/limits';
import { present, quoted } from '../../util/words';
import { countedName, facingIn, isBlank } from './cells';
import type { ListedUnit } from './commands';
import type { FoundList } from './find';
import type { RosterLine } from './line';
import { readProfile, typeNamed, type Profile, type RosterContext } from './profile';
import { moraleFor, saveOf, type RosterReading } from './reading';

export type ReadUnit = RosterRow & Profile;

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
  if (/^(?:when )?called$/i.test(line.text('arrives')))
    return { squares, facing, arrives: 'called' };
  const turn = line.whole('arrives', 0, 999, line.text('arrives').replace(/^t(?:urn)? ?/i, ''));
  return { squares, facing, arrives: turn === undefined || turn === 0 ? null : turn };
}

function readMorale(
  line: RosterLine,
  reading: RosterReading,
  saves: Set<string> | null,
): number | undefined {
  const role = line.has('morale') ? 'morale' : 'save';
  const text = line.single(role);
  const save = saves && saveOf(text, reading);
  if (save) {
    saves.add(save);
    return moraleFor(save, reading);
  }
  const morale = line.whole(role, 0, 999, text);
  if (saves && morale !== undefined) {
    line.warn(role, 'not-a-save', `The column has saves, but this is read as Morale ${morale}.`);
  }
  return morale;
}

/** A value past the last heading is the sign of a name that was split at its comma. */
function checkWidth(line: RosterLine, { headings }: FoundList): void {
  const extra = line.row.cells.slice(headings.length).find((cell) => cell !== '');
  if (extra === undefined) return;
  const cause = `${quoted(extra)} is under no heading.`;
  if (/\p{L}/u.test(extra)) line.warn(null, 'no-heading', `${cause} It is left out.`);
  else line.refuse(null, `${cause} If a name has a comma, put it in quotation marks.`);
}

function countOf(line: RosterLine, text: string): number | undefined {
  // In other columns N/A means 0, but as a count it might mean a single unit.
  if (/^n\/?a$/i.test(text)) {
    line.refuse('count', `${quoted(text)} is no number. Put 0 to leave the unit out.`);
    return undefined;
  }
  if (line.has('count') && text === '') {
    line.warn('count', 'missing-value', 'It is empty, so there is one of this unit.', 'count');
  }
  return line.whole('count', 0, LIMITS.units, text.replace(/^[x×] ?| ?[x×]$/i, ''));
}

/** One row's units, or `null` if it has none. `saves` gathers those of a list that has saves. */
export function readUnit(
  { line, command, parts }: ListedUnit,
  list: FoundList,
  reading: RosterReading,
  context: RosterContext,
  saves: Set<string> | null,
): ReadUnit | null {
  const { label } = line;
  const typeName = line.text('type').replace(/\s+/g, ' ');
  if (label === '' || Math.max(label.length, typeName.length, command.length) > 200) {
    line.refuse(null, label ? 'A name may have at most 200 letters.' : 'The unit has no name.');
    return null;
  }
  checkWidth(line, list);
  const own = line.has('count') ? { name: label, count: line.text('count') } : countedName(label);
  const count = countOf(line, own.count) ?? 1;
  if (count === 0) {
    line.warn('count', 'none', `${quoted(own.count)} leaves ${quoted(label)} out.`);
    return null;
  }
  // A list's `Type` may be only a class, such as Infantry, which would not tell its types apart.
  const isTyped = typeName && (line.has('figure') || typeNamed(context.ruleset, typeName));
  const morale = readMorale(line, reading, saves);
  const profile = readProfile(line, isTyped ? typeName : own.name, morale, context);
  const type = { ...profile.type, notes: present([profile.type.notes, ...parts]).join('\n') };
  return { ...profile, type, name: own.name, count, command, ...placementOf(line) };
}
