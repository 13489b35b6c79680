import { sayingIn } from '../../rules/directionWords';
import { meansNothing } from '../../rules/effectWords';
import { describeEffects } from '../../rules/schema/describeEffects';
import { describeShot, type EffectNames } from '../../rules/schema/effect';
import { folded, plainForm, sentences, type Words } from '../../util/words';
import { describeSides, legendEntry, readTableCell } from '../cells';
import { shotOf, textsOf, type LookupTable } from './table';

// Every meaning here comes from the code that reads a cell in play, so the key cannot differ from it.

type Gloss = [text: string, meaning: string];

/** A longer cell is a sentence for the players, and is not repeated in the key. */
const LONGEST_CODE = 24;

/** Whether a text is a pair such as `D/2R`, and not a single code that has a slash in it. */
function isPair({ legend }: LookupTable, text: string, names: EffectNames): boolean {
  if (legendEntry(legend, text) || meansNothing(text)) return false;
  return plainForm(text).split('/').length === 2 && readTableCell(legend, text, names) !== null;
}

/** The codes that the pairs are made of. A code with effects for both sides differs by its half. */
function halvesKey({ legend }: LookupTable, pairs: string[], names: EffectNames): Gloss[] {
  return legend.flatMap(({ code }): Gloss[] => {
    const cell = readTableCell(legend, `${code}/${code}`, names);
    if (!cell || !pairs.some((pair) => folded(pair).includes(folded(code)))) return [];
    const left = describeEffects(cell.attacker, names);
    const right = describeEffects(cell.defender, names);
    return [[code, left === right ? left : `${left} on the left, ${right} on the right`]];
  });
}

function inAnyOrder(effects: string): string {
  return folded(effects)
    .replaceAll(':', '')
    .split(/ \+ |[,;] |(?<=^attacker) /)
    .sort()
    .join();
}

/** The meanings of those texts that do not speak for themselves. */
function wholeKey(table: LookupTable, texts: string[], names: EffectNames): Gloss[] {
  return texts.flatMap((text): Gloss[] => {
    const cell = readTableCell(table.legend, text, names);
    const meaning = describeSides(cell, names).join(', ') || 'no effect';
    const isPlain = [meaning, meaning.replace(/^defender /, '')]
      .map(inAnyOrder)
      .includes(inAnyOrder(text));
    const isCode = legendEntry(table.legend, text) !== undefined;
    const isSaying = !isCode && sayingIn(text, names) !== null;
    if (isPlain || isSaying || (!isCode && text.length > LONGEST_CODE)) return [];
    return meansNothing(text) && meaning === 'no effect' ? [] : [[text, meaning]];
  });
}

function shotsKey(table: LookupTable, texts: string[]): Gloss[] {
  return texts.flatMap((text): Gloss[] => {
    const meaning = describeShot(shotOf(table, text) ?? 'onTarget');
    return folded(text) === meaning ? [] : [[text, meaning]];
  });
}

function keyParagraph(lead: string, glosses: Gloss[]): Words[] {
  const spans = glosses.flatMap(([text, meaning]) => [{ bold: `${text}\u00a0` }, `${meaning}.  `]);
  const words = [...(lead ? [`${lead}  `] : []), ...spans];
  return words.length > 0 ? [words] : [];
}

function effectsKey(table: LookupTable, cells: string[], names: EffectNames): Words[] {
  const { legend } = table;
  const pairs = cells.filter((text) => isPair(table, text, names));
  const singles = cells.filter((text) => !pairs.includes(text));
  const uncoded = singles.filter((text) => !legendEntry(legend, text));
  const numbers = uncoded.filter((text) => /^\d{1,3}$/.test(text));
  // In a pair, a code falls on the side of its half. So a table with pairs gives the legend's
  // own sides only for those codes that also stand alone in some cell.
  const codes = legend
    .filter(
      (code) => pairs.length === 0 || singles.some((one) => legendEntry(legend, one) === code),
    )
    .map(({ code }) => code);
  const others = uncoded.filter((text) => !numbers.includes(text));
  const whole = wholeKey(table, [...codes, ...others], names);
  const aboutPairs = sentences(
    'A pair reads attacker/defender, and each half falls on its own side.',
    pairs.some((pair) => /\d/.test(pair)) && 'A number that is no part of a code is SP lost.',
  );
  const aboutSingles = sentences(
    numbers.length > 0 && 'A number alone is the SP that the defender loses.',
    pairs.length > 0 && whole.length > 0 && 'Alone in a cell:',
  );
  return [
    ...(pairs.length > 0 ? keyParagraph(aboutPairs, halvesKey(table, pairs, names)) : []),
    ...keyParagraph(aboutSingles, whole),
  ];
}

/** What a table's cells mean. A table of words for the players, such as the weather, has no key. */
export function lookupKey(table: LookupTable, names: EffectNames): Words[] {
  const cells = textsOf(table);
  const read = cells.flatMap((text) => readTableCell(table.legend, text, names) ?? []);
  const harms = read.some(({ attacker, defender }) => attacker.length + defender.length > 0);
  if (harms) return effectsKey(table, cells, names);
  const landsFire = table.legend.some(({ shot }) => shot);
  return landsFire ? keyParagraph('', shotsKey(table, cells.filter(Boolean))) : [];
}
