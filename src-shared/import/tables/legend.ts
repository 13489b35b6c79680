import { parseSidedEffects, type Legend } from '../../combat/cells';
import { makeEffects, parseEffects } from '../../rules/effectWords';
import { SHOTS, describeShot, type Effect, type EffectNames } from '../../rules/schema/effect';
import type { Loose } from '../../rules/schema/loose';
import type { Problem } from '../../util/result';
import { folded, listed, plainForm, quoted } from '../../util/words';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { problemAt, type FoundTable } from './cells';

/** A line such as `DR = Defender retreats`, if the table uses the code. */
export function codeInNote(
  found: FoundTable,
  row: SheetRow,
): { code: string; meaning: string } | null {
  const line = filledCells(row)
    .join(' = ')
    .replace(/^[-*•] /, '');
  const [, code = '', meaning = ''] = /^([^\s=:]{1,8}) ?(?:[=:]| [-–—] ) ?(.+)$/.exec(line) ?? [];
  if (row.verbatim || code === '') return null;
  const used = found.rows.some(({ cells }) => cells.some((cell) => cell.includes(code)));
  return used ? { code, meaning: meaning.replaceAll(' = ', ', ') } : null;
}

/** The words in a legend, as a table or as lines, that it will try to read as effects. */
export function legendWords(found: FoundTable): string[] {
  const [header, ...rows] = found.legend;
  const inTable = rows.flatMap(({ cells }) =>
    cells.filter((_, column) => /attacker|defender|meaning|effect/i.test(cellAt(header, column))),
  );
  return [...inTable, ...found.notes.flatMap((row) => codeInNote(found, row)?.meaning ?? [])];
}

/** The legend, from a table of codes or from lines below, and the lines that remain as notes. */
export function readLegend(
  found: FoundTable,
  names: EffectNames,
): { legend: Legend; notes: SheetRow[]; problems: Problem[] } {
  const [header, ...rows] = found.legend;
  const legend: Legend = [];
  const problems: Problem[] = [];
  const notes = found.notes.filter((row) => {
    const line = codeInNote(found, row);
    const effects = line && parseSidedEffects(line.meaning, names);
    if (line && effects) legend.push({ code: line.code, ...effects });
    return !effects;
  });
  const column = (heading: RegExp): number =>
    header?.cells.findIndex((cell) => heading.test(cell)) ?? -1;
  for (const row of rows) {
    const effectsUnder = (heading: RegExp): Effect[] => {
      const effects = parseEffects(cellAt(row, column(heading)), names);
      if (effects.ok) return effects.value;
      problems.push(
        ...effects.problems.map((problem) => problemAt(found, row, column(heading), problem)),
      );
      return [];
    };
    const meant = parseSidedEffects(cellAt(row, column(/meaning|effect/i)), names);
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

export function legendGrid(legend: Legend, names: EffectNames): string[][] {
  const width = legend.some(({ shot }) => shot) ? 4 : 3;
  const rows = legend.map(({ code, attacker, defender, shot }) => [
    code,
    makeEffects(attacker, names),
    makeEffects(defender, names),
    shot ? describeShot(shot) : '',
  ]);
  return [['Code', 'Attacker', 'Defender', 'Shot'], ...rows].map((row) => row.slice(0, width));
}

/** The old legend, with the imported entries over it. A fall of shot stays unless it is restated. */
export function mergedLegend(old: Loose<Legend>, imported: Legend): Loose<Legend> {
  const entries = new Map(old.map((entry) => [plainForm(entry.code), entry]));
  for (const entry of imported) {
    entries.set(plainForm(entry.code), { ...entries.get(plainForm(entry.code)), ...entry });
  }
  return [...entries.values()];
}
