/**
 * Hands of dice, numbered so that a hand comes after every hand inside it. Hand 0 is empty.
 * The order of the dice in a hand does not matter: it is only a count of each face.
 */
export interface Lattice {
  size: number;
  faces: number;
  /** At `hand * faces + face - 1`: that hand less one die of that face, or -1 if it has none. */
  without: Int32Array;
}

/** How many dice show each face, from 1 to the highest shown. */
export function countFaces(dice: readonly number[]): number[] {
  const counts = new Array<number>(Math.max(1, ...dice)).fill(0);
  for (const die of dice) counts[die - 1] = (counts[die - 1] ?? 0) + 1;
  return counts;
}

/** Every hand that can be taken from one roll. The last is the whole roll. */
export function handsWithin(roll: readonly number[]): Lattice {
  const faces = roll.length;
  const size = roll.reduce((product, count) => product * (count + 1), 1);
  const without = new Int32Array(size * faces);
  let stride = 1;
  roll.forEach((count, face) => {
    const period = stride * (count + 1);
    for (let hand = 0, phase = 0; hand < size; hand++) {
      without[hand * faces + face] = phase < stride ? -1 : hand - stride;
      if (++phase === period) phase = 0;
    }
    stride = period;
  });
  return { size, faces, without };
}

/** How many hands there are of at most `dice` dice. */
export function countHands(dice: number, faces: number): number {
  let hands = 1;
  for (let face = 1; face <= faces; face++) hands = (hands * (dice + face)) / face;
  return hands;
}

/**
 * Every hand of at most `dice` dice, smallest first. `visit` sees each hand's counts in turn.
 * Hands are ranked by their running counts in the combinatorial number system.
 */
export function allHands(
  dice: number,
  faces: number,
  visit: (hand: number, counts: Uint8Array) => void,
): Lattice {
  const size = countHands(dice, faces);
  const without = new Int32Array(size * faces);
  const rankStep = Int32Array.from({ length: faces * (dice + 1) }, (_, at) => {
    const running = Math.floor(at / faces);
    return running === 0 ? 0 : countHands(running - 1, at % faces);
  });
  const running = new Uint8Array(faces);
  const counts = new Uint8Array(faces);
  for (let hand = 0; hand < size; hand++) {
    let smaller = hand;
    for (let face = faces - 1; face >= 0; face--) {
      const upToFace = running[face] ?? 0;
      const count = face === 0 ? upToFace : upToFace - (running[face - 1] ?? 0);
      smaller -= rankStep[upToFace * faces + face] ?? 0;
      counts[face] = count;
      without[hand * faces + face] = count === 0 ? -1 : smaller;
    }
    visit(hand, counts);
    let carry = 0;
    while (carry < faces - 1 && running[carry] === running[carry + 1]) running[carry++] = 0;
    running[carry] = (running[carry] ?? 0) + 1;
  }
  return { size, faces, without };
}
