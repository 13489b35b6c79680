// Which dice a table is rolled with. Its own heading settles that; a title or a note only suggests.
import { diceNamedIn } from '../../dice/expression';
import { highEnd, lowEnd, type Span } from '../../dice/span';
import type { Problem } from '../../util/result';
import { plainForm, quoted } from '../../util/words';
import { takeReading, ranked, type Proposal } from '../readings';
import { cellAt } from '../sheets/sheet';
import type { FoundTable } from './cells';
import { entriesInNotes, resultsOf, type Entry } from './entries';
import { BARE_DICE } from './headings';
import { rangeOfDice } from './keys';
import { rollsOf } from './rolls';

export interface NamedDice {
  /** Empty if none are named, or it is not clear which. */
  dice: string;
  caveats: Problem[];
}

/** Below this, dice suit the rows too badly to be taken from a passing mention. */
const GOOD_FIT = 0.6;
const MOST_SENTENCES = 500;
/** How far past its dice a table's rows commonly go. */
const MODIFIERS_REACH = 3;

const CODE = 'which-dice';
const NONE: NamedDice = { dice: '', caveats: [] };

/** From 0 to 1: how many of the rows the dice can reach, and how much of their range has rows. */
function fitOf(dice: string, spans: readonly Span[]): number {
  const range = rangeOfDice(dice);
  const [least, most] = [lowEnd(range), highEnd(range)];
  if (least >= most) return 0;
  const reached = spans.filter((span) => lowEnd(span) <= most && least <= highEnd(span));
  const [low, high] = [Math.min(...spans.map(lowEnd)), Math.max(...spans.map(highEnd))];
  const covered = (Math.min(high, most) - Math.max(low, least) + 1) / (most - least + 1);
  return reached.length === 0 ? 0 : (reached.length / spans.length) * Math.sqrt(covered);
}

/** `2d` means six-sided dice, unless the rows go too high for those and end where others do. */
function bareDice(text: string, spans: readonly Span[]): NamedDice | null {
  const [written, count, bonus = ''] = BARE_DICE.exec(plainForm(text)) ?? [];
  if (written === undefined) return null;
  const top = Math.max(...spans.map(({ from, to }) => to ?? from ?? 0));
  const diceOf = (faces: number): string => `${count}d${faces}${bonus.replaceAll(' ', '')}`;
  const isSix = top <= highEnd(rangeOfDice(diceOf(6))) + MODIFIERS_REACH;
  const dice = isSix
    ? diceOf(6)
    : [8, 10, 12, 20].map(diceOf).find((one) => rangeOfDice(one).to === top);
  const outcome = dice ? `it was read as ${dice}` : 'it names no dice';
  const message = `${quoted(written)} does not say how many faces a die has, so ${outcome}.`;
  return { dice: dice ?? '', caveats: [{ code: CODE, message }] };
}

/** The sentences that speak of rolling, apart from what a legend says of its codes. */
function sentencesOf(found: FoundTable): string[] {
  const isProse = ({ code, meaning, text }: Entry): boolean =>
    code === '' && !(meaning !== '' && /^d\d/i.test(text));
  return entriesInNotes(found)
    .flatMap((entries) => entries.filter(isProse))
    .flatMap(({ text }) => text.split(/(?<=[.!])\s+|\n/))
    .filter((text) => /\b(?:roll|throw)|^\W*\d*d\d/i.test(text))
    .slice(0, MOST_SENTENCES);
}

/** The dice that the title and the notes mention, each scored by how well it fits the rows. */
function mentions(found: FoundTable, spans: readonly Span[]): Proposal<string>[] {
  const results = resultsOf(found);
  const byDice = new Map<string, Proposal<string>>();
  for (const text of [found.name, ...sentencesOf(found)]) {
    const dice = diceNamedIn(text);
    const isTitle = text === found.name;
    // A bare `D2` may be a code or a table's number, and `2d6` may be some other roll in a note.
    const isFirm =
      /^\W*(?:roll|throw|\d+d\d)/i.test(text) || (isTitle && /[([\d]d|\bd\d/.test(text));
    const score = dice === '' ? 0 : fitOf(dice, spans);
    const isCode = results.has(/\bd\d+/i.exec(text)?.[0] ?? '');
    const key = dice.replace(/^1d/, 'd');
    if (byDice.has(key) || (!isFirm && (isCode || score < GOOD_FIT))) continue;
    const isSure = score >= GOOD_FIT && (isFirm || isTitle);
    const message = `Its dice were taken to be ${dice}, from ${quoted(text)}.`;
    const caveats = isSure ? [] : [{ code: CODE, message }];
    byDice.set(key, { id: dice, label: dice, score, value: dice, caveats });
  }
  return ranked([...byDice.values()]);
}

export function findDice(found: FoundTable): NamedDice {
  const { spans } = rollsOf(found);
  const stated = found.settings.dice;
  if (stated !== undefined) {
    if (diceNamedIn(stated) === stated) return { dice: stated, caveats: [] };
    return bareDice(stated, spans) ?? NONE;
  }
  // A corner such as `2d6 / Odds` heads both the side and the top.
  const heading = cellAt(found.header, found.keyColumn).replace(/[\\/](?=\s*\D)/g, ' ');
  if (diceNamedIn(heading) !== '') return { dice: diceNamedIn(heading), caveats: [] };
  const [bare, mentioned] = [bareDice(heading, spans), mentions(found, spans)];
  if (mentioned.length === 0 || (bare && mentioned[0]?.score !== 1)) return bare ?? NONE;
  const message = 'Its notes name more than one roll, so none was taken for its dice.';
  const taken = takeReading(mentioned, { code: CODE, message });
  if (!taken.ok) return { dice: '', caveats: taken.problems };
  return { dice: taken.value.id, caveats: taken.value.caveats };
}
