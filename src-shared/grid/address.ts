import { LIMITS } from '../util/limits';
import { assertDefined } from '../util/result';
import { type Square, columnName } from './square';

/** What a square's name says, counted from 0: `C4` is column 2, row 3. */
export interface Address {
  readonly column: number;
  readonly row: number;
}

// Every name is made once, so that the rules neither build nor parse strings.
const SPAN = LIMITS.largestBoard;
const NAMES: Square[] = [];
const ADDRESSES = new Map<Square, Address>();
for (let row = 0; row < SPAN; row++) {
  for (let column = 0; column < SPAN; column++) {
    const name = `${columnName(column)}${row + 1}`;
    NAMES.push(name);
    ADDRESSES.set(name, { column, row });
  }
}

export function findAddress(name: string): Address | undefined {
  return ADDRESSES.get(name);
}

export function addressOf(square: Square): Address {
  return ADDRESSES.get(square) ?? assertDefined<Address>(null, `a square, not ${square}`);
}

export function nameAt(column: number, row: number): Square {
  return assertDefined(NAMES[row * SPAN + column], 'a square of the largest board');
}
