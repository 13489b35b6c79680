import { parseSidedEffects, type Legend } from '../../combat/cells';
import { makeEffects, parseEffects } from '../../rules/effectWords';
import { SHOTS, describeShot, type Effect, type EffectNames } from '../../rules/schema/effect';
import type { Loose } from '../../rules/schema/loose';
import type { Problem } from '../../util/result';
import { folded, listed, plainForm, present, quoted } from '../../util/words';
import { listedChoices } from '../readings';
import { cellAt, filledCells, type SheetRow } from '../sheets/sheet';
import { problemAt, type FoundTable } from './cells';
import { entriesInNotes, type Entry } from './entries';

/** The words in a legend, as a table or as lines, that it will try to read as effects. */
export function legendWords(found: FoundTable): string[] {
  const [header, ...rows] = found.legend;
  const inTable = rows.flatMap(({ cells }) =>
    cells.filter((_, column) => /attacker|defender|meaning|effect/i.test(cellAt(header, column))),
  );
  const inLines = entriesInNotes(found).flat();
  return [...inTable, ...inLines.flatMap(({ code, meaning }) => (code ? meaning : []))];
}

/** Takes the entries that give effects out of the notes. Whatever else a line says stays there. */
function readLines(
  found: FoundTable,
  names: EffectNames,
): { legend: Legend; notes: SheetRow[]; unread: string[] } {
  const legend: Legend = [];
  const unread: string[] = [];
  const entries = entriesInNotes(found);
  /** What is left of an entry, once any effects are in the legend. */
  function take({ code, meaning, text }: Entry): string {
    if (code === '') return text;
    // `DR = Defender retreats. Not in a fort.` has a remark after its effects.
    const [, first = meaning, remark = ''] = /^([^]*?\S)\.\s+(\S[^]*)$/.exec(meaning) ?? [];
    const whole = parseSidedEffects(meaning, names);
    const effects = whole ?? parseSidedEffects(first, names);
    if (!effects) {
      unread.push(code);
      return text;
    }
    legend.push({ code, ...effects });
    return whole ? '' : `${code}: ${remark}`;
  }
  const notes = found.notes.flatMap((row, at) => {
    const before = legend.length;
    const left = present((entries[at] ?? []).map(take)).join(' ');
    if (legend.length === before) return row;
    return left === '' ? [] : { ...row, cells: [left.replace(/[,;]$/, '')] };
  });
  return { legend, notes, unread };
}

function keptAsNotes(codes: readonly string[]): Problem[] {
  if (codes.length === 0) return [];
  const which = listedChoices(codes.map(quoted), 'and');
  const message = `What the legend says of ${which} is no effect that the rules know, so it was kept as a note.`;
  return [{ code: 'legend-note', message }];
}

/** The legend, from a table of codes or from lines below, and the lines that remain as notes. */
export function readLegend(
  found: FoundTable,
  names: EffectNames,
): { legend: Legend; notes: SheetRow[]; problems: Problem[]; caveats: Problem[] } {
  const [header, ...rows] = found.legend;
  const { legend, notes, unread } = readLines(found, names);
  const problems: Problem[] = [];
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
      unread.push(cellAt(row, column(/code|legend/i)));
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
  return { legend, notes, problems, caveats: keptAsNotes(unread) };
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
