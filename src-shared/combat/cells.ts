import { z } from 'zod';
import { isInQuotation, knowsDirections, othersIn } from '../rules/directionWords';
import { SIDE_WORDS, effectPhrases, meansNothing, parseEffects } from '../rules/effectWords';
import type { FightRole } from '../rules/formulas/inputs';
import { describeEffects } from '../rules/schema/describeEffects';
import {
  SHOTS,
  effectsSchema,
  multiplyHarm,
  sumEffects,
  type Effect,
  type EffectNames,
  type Harm,
} from '../rules/schema/effect';
import { name, type NamedList } from '../rules/schema/fields';
import type { Loose } from '../rules/schema/loose';
import { folded, plainForm, quoted } from '../util/words';

// A cell holds a result as its author wrote it: effects in words, codes from a legend, or a pair.

export const legendSchema = z.array(
  z.strictObject({
    code: name,
    attacker: effectsSchema.default([]),
    defender: effectsSchema.default([]),
    shot: z.enum(SHOTS).optional(),
  }),
);
export type Legend = z.infer<typeof legendSchema>;

export interface CellEffects {
  attacker: Effect[];
  defender: Effect[];
}

export function fallingOn(role: FightRole, effects: Effect[]): CellEffects {
  return { attacker: [], defender: [], [role]: effects };
}

export function joinCells(cells: readonly CellEffects[]): CellEffects {
  return {
    attacker: cells.flatMap(({ attacker }) => attacker),
    defender: cells.flatMap(({ defender }) => defender),
  };
}

/** Each thing that some effects might do, whatever is then chosen or rolled. */
export function harmsIn(effects: readonly Effect[]): Harm[] {
  return effects.flatMap((effect) => {
    if (effect.kind === 'rolled') return [multiplyHarm(sumEffects([effect.effect]), 2)];
    return [
      sumEffects([effect]),
      ...(effect.kind === 'choice' ? harmsIn(effect.options.flat()) : []),
    ];
  });
}

/** `Dr` and `DR` may be two codes, so letter case is ignored only when nothing else fits. */
export function legendEntry(legend: Legend, text: string): Legend[number] | undefined {
  const [plain, loose] = [plainForm(text), folded(text)];
  return (
    legend.find(({ code }) => plainForm(code) === plain) ??
    legend.find(({ code }) => folded(code) === loose)
  );
}

/** Splits `D1` or `2R` into the legend's codes, longest first, and numbers, which are SP lost. */
function readCodes(legend: Legend, text: string): CellEffects[] | null {
  const parts: CellEffects[] = [];
  const longest = Math.max(0, ...legend.map(({ code }) => code.length));
  for (let rest = plainForm(text); rest !== '';) {
    const number = /^\d+/.exec(rest)?.[0] ?? '';
    let length = Math.min(rest.length, longest);
    while (length > 0 && !legendEntry(legend, rest.slice(0, length))) length--;
    const entry = length >= number.length && legendEntry(legend, rest.slice(0, length));
    if (entry) parts.push(entry);
    else if (number === '' || number.length > 3) return null;
    else if (Number(number) > 0) {
      parts.push({ attacker: [], defender: [{ kind: 'loss', sp: Number(number) }] });
    }
    rest = rest.slice(entry ? length : number.length).replace(/^[ +,]+/, '');
  }
  return parts;
}

/** Half of a pair falls on its own side, whichever side the legend wrote the code for. */
function readHalf(
  legend: Legend,
  text: string,
  role: FightRole,
  names: EffectNames,
): Effect[] | null {
  const words = parseEffects(text, names);
  if (words.ok && !legendEntry(legend, text)) return words.value;
  const codes = readCodes(legend, text);
  const own = (code: CellEffects): Effect[] =>
    code[role].length > 0 ? code[role] : [...code.attacker, ...code.defender];
  return codes?.flatMap(own) ?? null;
}

/** `Attacker retires; defender loses 1 SP`. Until a side is named, it is `to`. */
export function parseSidedEffects(
  text: string,
  names: EffectNames,
  to: FightRole = 'defender',
): CellEffects | null {
  const cell: CellEffects = { attacker: [], defender: [] };
  let roles = [to];
  for (const phrase of effectPhrases(text, names)) {
    const named = SIDE_WORDS.exec(phrase)?.[1]?.toLowerCase();
    if (othersIn(phrase, names)) roles = [to];
    else if (named === 'attacker' || named === 'enemy') roles = ['attacker'];
    else if (named === 'defender' || named === 'target' || named === 'unit') roles = ['defender'];
    else if (named) roles = ['attacker', 'defender'];
    const effects = parseEffects(phrase.replace(SIDE_WORDS, ''), names);
    if (!effects.ok) return null;
    for (const role of roles) cell[role].push(...effects.value);
  }
  return cell;
}

/**
 * What a cell does to each side, or `null` if it is text that the rules cannot act on. `to` is the
 * one for whom the table is read, and so takes what the legend gives the defender.
 */
export function readCell(
  legend: Legend,
  text: string,
  names: EffectNames,
  to: FightRole = 'defender',
): CellEffects | null {
  const coded = (cell: CellEffects): CellEffects =>
    to === 'defender' ? cell : { attacker: cell.defender, defender: cell.attacker };
  const entry = legendEntry(legend, text);
  if (entry) return coded(entry);
  if (meansNothing(text)) return { attacker: [], defender: [] };
  const [left, right, extra] = plainForm(text).split('/');
  const isPair = left !== undefined && !(knowsDirections(names) && isInQuotation(left));
  if (isPair && right !== undefined && extra === undefined) {
    const attacker = readHalf(legend, left, 'attacker', names);
    const defender = readHalf(legend, right, 'defender', names);
    return attacker && defender && { attacker, defender };
  }
  const words = parseSidedEffects(text, names, to);
  const codes = words ? null : readCodes(legend, text);
  return codes ? coded(joinCells(codes)) : words;
}

/** As `readCell`, for the cell of a table. */
export function readTableCell(
  legend: Legend,
  text: string,
  names: EffectNames,
  to?: FightRole,
): CellEffects | null {
  return readCell(legend, text, { ...names, inTable: true }, to);
}

/** `attacker Retire` and `defender 1 SP`, for each side that the cell does anything to. */
export function describeSides(cell: CellEffects | null, names: EffectNames): string[] {
  return (['attacker', 'defender'] as const).flatMap((role) =>
    cell?.[role].length ? `${role} ${describeEffects(cell[role], names)}` : [],
  );
}

/** Why a table's cell could not give this marker by its name, or `null` if it could. */
export function markerNameFault(
  marker: NamedList[number],
  markers: NamedList,
  legends: readonly { name: string; legend: Legend }[],
): string | null {
  const { id, name } = marker;
  if (name.trim() === '') return 'It needs a name.';
  if (markers.some((other) => other.id !== id && folded(other.name) === folded(name))) {
    return `Another marker is called ${quoted(name)}.`;
  }
  if (name.includes('/')) return 'In a table, a slash parts the attacker from the defender.';
  // These came after markers, and give way to any marker that has their name.
  const isYielding = /^(?:advance|follow|fight)/.test(folded(name));
  if (!isYielding && readCell([], name, { markers: [] }))
    return `In a table, ${quoted(name)} already has a meaning.`;
  const [effect, ...more] = readCell([], name, { markers: [marker] })?.defender ?? [];
  if (effect?.kind !== 'marker' || more.length > 0) {
    return `A table would not read ${quoted(name)} as one name.`;
  }
  const clash = legends.find(({ legend }) => {
    const entry = legendEntry(legend, name);
    const effects = entry && [...entry.attacker, ...entry.defender];
    return effects?.every((one) => one.kind !== 'marker' || one.marker !== id);
  });
  return clash ? `${quoted(name)} is a code in the legend of ${quoted(clash.name)}.` : null;
}

/** A draft's legend as a cell is read against it, less any effects that are half typed. */
export function legendOf({ legend }: { legend: Loose<Legend> }): Legend {
  return legend.map(({ code, attacker, defender }) => ({
    code,
    attacker: typeof attacker === 'string' ? [] : attacker,
    defender: typeof defender === 'string' ? [] : defender,
  }));
}
