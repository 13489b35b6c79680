import { type Legend, parseSidedEffects } from '../../../combat/lookup/cell';
import type { Effect } from '../../../model/effect';
import { type MarkerNames, parseEffects } from '../../../model/effectWords';
import { SHOTS, type Shot } from '../../../model/table';
import type { Problem } from '../../../result';
import { folded, listed, quoted } from '../../../text/words';
import { type SheetRow, filledCells } from '../sheets/sheet';
import { cellAt, problemAt } from './cells';
import type { FoundTable } from './types';

/** `on target` for `onTarget`. */
export function describeShot(shot: Shot): string {
  return shot.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** A line such as `DR = Defender retreats`, if the table uses the code and the words are effects. */
function entryInNote(
  found: FoundTable,
  row: SheetRow,
  markers: MarkerNames,
): Legend[number] | null {
  const line = filledCells(row)
    .join(' = ')
    .replace(/^[-*•] /, '');
  const [, code = '', meaning = ''] = /^([^\s=:]{1,8}) ?(?:[=:]| [-–—] ) ?(.+)$/.exec(line) ?? [];
  const used = found.rows.some(({ cells }) => cells.some((cell) => cell.includes(code)));
  const effects =
    code !== '' && used && parseSidedEffects(meaning.replaceAll(' = ', ', '), markers);
  return effects ? { code, ...effects } : null;
}

/** The legend, from a table of codes or from lines below, and the lines that remain as notes. */
export function readLegend(
  found: FoundTable,
  markers: MarkerNames,
): { legend: Legend; notes: SheetRow[]; problems: Problem[] } {
  const [header, ...rows] = found.legend;
  const legend: Legend = [];
  const problems: Problem[] = [];
  const notes = found.notes.filter((row) => {
    const entry = row.verbatim ? null : entryInNote(found, row, markers);
    if (entry) legend.push(entry);
    return !entry;
  });
  const column = (heading: RegExp): number =>
    header?.cells.findIndex((cell) => heading.test(cell)) ?? -1;
  for (const row of rows) {
    const effectsUnder = (heading: RegExp): Effect[] => {
      const effects = parseEffects(cellAt(row, column(heading)), markers);
      if (effects.ok) return effects.value;
      problems.push(
        ...effects.problems.map((problem) => problemAt(found, row, column(heading), problem)),
      );
      return [];
    };
    const meant = parseSidedEffects(cellAt(row, column(/meaning|effect/i)), markers);
    if (!meant) {
      notes.push({ ...row, cells: [filledCells(row).join(' = ')] });
      continue;
    }
    const shotWords = cellAt(row, column(/shot/i));
    const shot = SHOTS.find((known) => describeShot(known) === folded(shotWords));
    if (!shot && shotWords !== '') {
      const message = `${quoted(shotWords)} is not a fall of shot. Write ${listed(SHOTS.map(describeShot), 'or')}.`;
      problems.push(problemAt(found, row, column(/shot/i), { code: 'unknown-shot', message }));
    }
    legend.push({
      code: cellAt(row, column(/code|legend/i)),
      attacker: [...meant.attacker, ...effectsUnder(/attacker/i)],
      defender: [...meant.defender, ...effectsUnder(/defender/i)],
      ...(shot && { shot }),
    });
  }
  return { legend, notes, problems };
}
