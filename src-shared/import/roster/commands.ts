// Which command each unit of a list is in, and what becomes of the rows that are no units.
import { groupedBy } from '../../util/lists';
import { folded, present, quoted } from '../../util/words';
import { labelsDown } from '../blocks';
import { filledCells } from '../sheets/sheet';
import { isBlank } from './cells';
import { roleOfHeading } from './columns';
import type { FoundList } from './find';
import type { RosterLine } from './line';
import type { RosterReading } from './reading';
import { wordsOf, type RowKind } from './rows';

export interface ListedUnit {
  line: RosterLine;
  command: string;
  /** The command over its own, as a division is over a brigade. */
  outer: string;
  /** The rows of its weapons and the like, as text. */
  parts: string[];
}

interface Section {
  line: RosterLine;
  name: string;
  outer: string;
  units: ListedUnit[];
}

/** Without the rules, colon or price that set it off. */
function headingName(line: RosterLine): string {
  return wordsOf(line)
    .slice(0, 95)
    .replace(/[[(][^()[\]]*\b(?:pts?|points)[)\]]|^[-–—=+*#_ ]+/gi, '')
    .replace(/[-–—=+*#_: ]+$/, '');
}

/** Whether no command is repeated in the next row, so that an empty cell goes on from above. */
function isWrittenOnce(lines: readonly RosterLine[]): boolean {
  const cells = lines.map((line) => folded(line.text('command')));
  return cells.every((cell, at) => isBlank(cell) || cell !== cells[at + 1]);
}

function commandsFromColumn(
  lines: readonly RosterLine[],
  units: readonly ListedUnit[],
  { headings }: FoundList,
  reading: RosterReading,
): void {
  const isOnce = isWrittenOnce(lines) && !lines[0]?.isExact;
  const unitOf = new Map(units.map((unit) => [unit.line, unit]));
  const outerAt = headings.findIndex(
    (heading, at) => at < reading.roles.indexOf('command') && roleOfHeading(heading) === 'command',
  );
  const outers = labelsDown(
    lines.map(({ row }) => row),
    outerAt,
  );
  let [above, isHeaded] = ['', false];
  for (const [at, line] of lines.entries()) {
    const written = line.text('command').replace(/\s+/g, ' ');
    const unit = unitOf.get(line);
    if (written !== '') [above, isHeaded] = [isBlank(written) ? '' : written, !unit];
    // A command on a line of its own would otherwise have no units.
    const goesOn = reading.emptyCommands ? reading.emptyCommands === 'above' : isOnce || isHeaded;
    if (!unit) continue;
    unit.outer = outers[at] ?? '';
    unit.command = written !== '' || goesOn ? above : '';
    if (written !== '' || above === '' || line.isExact) continue;
    const whose = goesOn ? `in ${quoted(above)}, the command above` : 'in no command';
    const code = goesOn ? 'command-above' : 'no-command';
    line.warn('command', code, `It is empty, so the unit is ${whose}.`, code);
  }
}

function commandsFromHeadings(sections: readonly Section[]): void {
  for (const { line, name, outer, units } of sections) {
    for (const unit of units) Object.assign(unit, { command: name, outer });
    line.warn(null, 'heading', `${quoted(name)} has no values, so it is read as a command.`);
  }
}

/** Two divisions may each have a 1st Brigade. */
function keepApart(units: readonly ListedUnit[]): void {
  for (const alike of groupedBy(units, ({ command }) => folded(command)).values()) {
    if (alike[0].command === '' || alike.every(({ outer }) => outer === alike[0].outer)) continue;
    for (const unit of alike) unit.command = present([unit.outer, unit.command]).join(', ');
  }
}

/** The units, each with its command and its parts. Every other line is given a word on its fate. */
export function listedUnits(
  lines: readonly RosterLine[],
  kinds: readonly RowKind[],
  list: FoundList,
  reading: RosterReading,
): ListedUnit[] {
  const units: ListedUnit[] = [];
  const sections: Section[] = [];
  let open: Section | undefined;
  lines.forEach((line, at) => {
    const kind = kinds[at] === 'heading' && reading.headings === 'units' ? 'unit' : kinds[at];
    const words = quoted(wordsOf(line) || filledCells(line.row).join(' '));
    const last = units.at(-1);
    if (kind === 'unit') {
      const unit = { line, command: '', outer: '', parts: [] };
      units.push(unit);
      open?.units.push(unit);
    } else if (kind === 'heading') {
      const outer = open?.units.length === 0 ? open.name : (open?.outer ?? '');
      sections.push((open = { line, name: headingName(line), outer, units: [] }));
    } else if (kind === 'part' && last) {
      const { cells, merged } = line.row;
      const own = cells.filter((cell, column) => !isBlank(cell) && !merged?.includes(column));
      const part = own.join(' ');
      if (part === '') return;
      last.parts.push(part);
      const message = `${quoted(part)} is no unit, so it is kept in the notes of ${quoted(last.line.label)}.`;
      line.warn(null, 'part', message);
    } else {
      if (open && kind === 'total' && folded(words).includes(folded(open.name))) open = undefined;
      const cause = kind === 'total' ? 'is a total' : 'has no values';
      line.warn(null, 'left-out', `${words} ${cause}, so it is left out.`);
    }
  });

  const hasColumn = units.some(({ line }) => line.text('command') !== '');
  // A sheet for each unit has the unit's name over it.
  const isOwnTitle = ({ name, units: [first, second] }: Section): boolean =>
    !second && folded(first?.line.label ?? '') === folded(name);
  const used = sections.filter(
    (one) => !hasColumn && reading.headings !== 'nothing' && one.units[0] && !isOwnTitle(one),
  );
  for (const section of sections) {
    const { line, name } = section;
    if (used.includes(section) || isOwnTitle(section) || (hasColumn && line.text('command')))
      continue;
    line.warn(null, 'heading', `${quoted(name)} has no values, so it is left out.`);
  }
  const named = lines.filter((_, at) => kinds[at] === 'unit' || kinds[at] === 'heading');
  if (hasColumn) commandsFromColumn(named, units, list, reading);
  else commandsFromHeadings(used);
  keepApart(units);
  return units;
}
