import { poolLimit } from '../util/limits';
import { fail, ok, type Failure, type Result } from '../util/result';
import { counted, folded, listedNames, quoted } from '../util/words';
import { refuseCounts } from './counts';
import type { DiceRequest } from './requests';
import { parseSymbols } from './symbols';

/**
 * Reads real dice as people type them: `665322` with one key a die, or `6 6 5` or `6,6,5`.
 * On a d10, `0` is 10. Larger dice need something between the numbers.
 */
export function parseDice(text: string, faces: number): Result<number[]> {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;+]+/)
    .filter((word) => word !== '');
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray !== undefined) {
    return fail('bad-die', `"${stray}" is not a die. Type the faces, from 1 to ${faces}.`);
  }
  const keys = words.flatMap((word) => {
    const isOneDie = faces > 10 || (faces === 10 && word === '10');
    return isOneDie ? [word] : word.split('');
  });
  const dice = keys.map((key) => (showsZeroForTop(faces, key) ? faces : Number(key)));
  return refuseFaces(dice, faces) ?? ok(dice);
}

function showsZeroForTop(faces: number, key: string): boolean {
  return (faces === 10 && key === '0') || (faces === 100 && key === '00');
}

export function refuseFaces(dice: readonly number[], faces: number): Failure | null {
  const bad = dice.find((die) => !Number.isInteger(die) || die < 1 || die > faces);
  if (bad === undefined) return null;
  const advice = faces > 10 && bad > faces ? ' Put a space between dice.' : '';
  return fail('bad-die', `A d${faces} has no ${bad}.${advice}`);
}

/** A pool of the wrong size is the players' affair, up to the pool limit. */
export function refuseRoll(dice: readonly number[], count: number, faces: number): Failure | null {
  const most = Math.max(count, poolLimit(faces));
  if (dice.length <= most) return refuseFaces(dice, faces);
  return fail('limit', `That is ${dice.length} dice. The limit is ${most}.`);
}

/** Why real dice cannot answer a request. Only a pool may be of another size than was asked for. */
export function refuseTyped(dice: readonly number[], request: DiceRequest): Failure | null {
  const { count, faces, pool } = request;
  if (pool || dice.length === count) return refuseRoll(dice, count, faces);
  const needed = counted(count, 'die', 'dice');
  return fail('bad-die', `This roll takes exactly ${needed}, not ${dice.length}.`);
}

/** One typed number for each of a request's `counts`, in order. */
export function parseCounts(typed: readonly string[], request: DiceRequest): Result<number[]> {
  const numbers = typed.map(folded);
  const missing = (request.counts ?? []).filter((_, at) => !numbers[at]);
  if (missing.length > 0) return fail('bad-die', `Give a number for ${listedNames(missing)}.`);
  const stray = numbers.find((number) => !/^\d{1,4}$/.test(number));
  if (stray !== undefined) return fail('bad-die', `${quoted(stray)} is not a number of dice.`);
  const cause = refuseCounts(request, numbers.map(Number));
  return cause === null ? ok(numbers.map(Number)) : fail('bad-die', cause);
}

/** `4 hits, 1 six`. The start of a name will do, and a name in full comes before the start of another. */
function parseCountsInWords(text: string, request: DiceRequest): Result<number[]> {
  const names = (request.counts ?? []).map(({ name }) => folded(name));
  const typed = names.map(() => '');
  for (const [, number = '', words = ''] of folded(text).matchAll(/(\d+)(\D*)/g)) {
    const word = words.replace(/[,;]|\band\b/g, '').trim();
    const begun = names.filter(
      (name) => word !== '' && (name.startsWith(word) || word === `${name}s`),
    );
    const at = names.indexOf(names.includes(word) || begun.length !== 1 ? word : (begun[0] ?? ''));
    if (at < 0 || typed[at]) {
      const wanted = listedNames(request.counts ?? []);
      return fail('bad-die', `Type the dice, or how many ${wanted} there are.`);
    }
    typed[at] = number;
  }
  return parseCounts(typed, request);
}

/** What was typed for a roll: its dice, as faces or places on a named die, or only their counts. */
export type TypedRoll =
  | { dice: number[]; counts?: undefined }
  | { counts: number[]; dice?: undefined };

/** Plain dice may stand in for those of symbols alone, whose faces are numbered in order. */
function isPlainFor(text: string, { symbols = [], card }: DiceRequest): boolean {
  return !card && /^[\d\s,;]+$/.test(text) && !symbols.some((face) => /\d/.test(String(face)));
}

export function parseRoll(text: string, request: DiceRequest): Result<TypedRoll> {
  const { symbols, faces, counts } = request;
  const dice =
    symbols && !isPlainFor(text, request) ? parseSymbols(text, symbols) : parseDice(text, faces);
  if (dice.ok) return ok({ dice: dice.value });
  if (!counts || !/^\d+ ?\p{L}/u.test(folded(text))) return dice;
  const read = parseCountsInWords(text, request);
  return read.ok ? ok({ counts: read.value }) : read;
}

/** `roll 4d6 for saves`. */
export function describeRoll({ count, faces, symbols, purpose, card }: DiceRequest): string {
  if (card) return `draw a card from ${purpose}`;
  return `roll ${symbols ? counted(count, 'die', 'dice') : `${count}d${faces}`} for ${purpose}`;
}
