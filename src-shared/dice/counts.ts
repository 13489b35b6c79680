import { counted, listed } from '../util/words';
import type { DiceRequest, Request, Roll } from './requests';

// Players who have read their own dice may give what they came to, such as 4 hits.

type Counted = NonNullable<DiceRequest['counts']>[number];

/** Asks whether the players gave a roll's `counts` in place of its dice. Each answer is a count plus 1. */
export function countsRequest({ id, blow }: DiceRequest): Extract<Request, { kind: 'pick' }> {
  return { kind: 'pick', id: `count ${id}`, ...(blow !== undefined && { blow }) };
}

export function countedRoll(request: DiceRequest, counts: readonly number[]): Roll {
  return { ...countsRequest(request), dice: counts.map((count) => count + 1), by: 'table' };
}

/** Which dice are counted: `4+`, `2 or less`, `foot or blast`. */
export function describeCounted({ faces: all, symbols }: DiceRequest, { faces }: Counted): string {
  const [lowest = 0, highest = 0] = [faces[0], faces.at(-1)];
  const isRun = !symbols && faces.length > 1 && highest - lowest === faces.length - 1;
  if (isRun && highest === all) return `${lowest}+`;
  if (isRun) return lowest === 1 ? `${highest} or less` : `${lowest} to ${highest}`;
  const names = faces.map((place) => String(symbols?.[place - 1] ?? place));
  return listed([...new Set(names)], 'or') || 'none';
}

/** Whether one handful can give both counts. It goes by the faces that pass both, either or neither. */
function canBothBe(
  { count, faces }: DiceRequest,
  [one, ones]: [Counted, number],
  [other, others]: [Counted, number],
): boolean {
  const shared = one.faces.filter((face) => other.faces.includes(face)).length;
  const kinds = [
    shared,
    one.faces.length - shared,
    other.faces.length - shared,
    faces - one.faces.length - other.faces.length + shared,
  ];
  return Array.from({ length: count + 1 }).some((_, both) =>
    [both, ones - both, others - both, count - ones - others + both].every(
      (dice, kind) => dice === 0 || (dice > 0 && kinds[kind] !== 0),
    ),
  );
}

/** Why no roll of the dice that are owed could give these counts, or `null`. */
export function refuseCounts(request: DiceRequest, counts: readonly number[]): string | null {
  const { counts: wanted, count } = request;
  if (!wanted) return 'That roll needs its dice, since later steps read their faces.';
  if (counts.length !== wanted.length)
    return `Give a number for ${listed(wanted.map(({ name }) => name))}.`;
  const given = wanted.map((one, at): [Counted, number] => [one, counts[at] ?? 0]);
  const pairs = [
    ...given.map((one) => [one, one] as const),
    ...given.flatMap((one, at) => given.slice(at + 1).map((other) => [one, other] as const)),
  ];
  const odd = pairs.find(([one, other]) => !canBothBe(request, one, other));
  const words = odd && [...new Set(odd)].map(([{ name }, number]) => `${number} for ${name}`);
  return words ? `${counted(count, 'die', 'dice')} cannot give ${listed(words)}.` : null;
}
