import type { Chance } from './generator';

/** A named roll that the rules need. They never learn who answers it. */
export interface RollRequest {
  /** Whose dice they are: a unit's or a side's name. */
  who: string;
  /** What they are for, such as `attack` or `fall of shot`. */
  purpose: string;
  count: number;
  faces: number;
  /** A handful of dice, which still makes sense if the players roll too many or too few. */
  pool?: boolean | undefined;
  /** Breaks a tie. The app draws it even when the players roll their own dice. */
  byLot?: boolean | undefined;
  /** It is a question, which only a person can answer: `purpose` asks it, and each face is a choice. */
  choices?: string[] | undefined;
  /** Where the choices are units, the side of each. */
  sides?: (0 | 1 | null)[] | undefined;
  /** In a battle, the blow that it belongs to and the id of that blow's table. */
  blow?: string | undefined;
  table?: string | undefined;
}

/** A rule that pauses for dice: it yields each request and is resumed with the faces rolled. */
export type Rolling<T> = Generator<RollRequest, T, number[]>;

/** Runs a rule to its end on seeded dice. */
export function rollOut<T>(rolling: Rolling<T>, chance: Chance): T {
  let next = rolling.next();
  while (!next.done) next = rolling.next(chance.dice(next.value.count, next.value.faces));
  return next.value;
}

export function* drawLot<T>(items: readonly T[], purpose: string): Rolling<T> {
  if (items.length === 1) return items[0] as T;
  const [face = 1] = yield { who: 'Lot', purpose, count: 1, faces: items.length, byLot: true };
  return items[face - 1] as T;
}
