import type { Arc, Edge, Facing } from '../facing';
import type { Address, Point } from '../square';

/** Kinds that differ only in their rules share a shape, and so share their art. */
export type SquareShape = 'square' | 'flatHex' | 'pointedHex';

/**
 * The geometry of an endless board of one kind. `gridOf` cuts it to size and builds the tables.
 * Each member means what its namesake in `Grid` does.
 */
export interface GridKind {
  readonly shape: SquareShape;
  readonly facings: readonly Facing[];
  readonly sides: readonly Facing[];
  readonly facingFrom: Readonly<Record<Edge, Facing>>;
  readonly outline: readonly Point[];
  angleOf(facing: Facing): number;
  step(from: Address, facing: Facing): Address;
  distance(from: Address, to: Address): number;
  arcOf(from: Address, facing: Facing, to: Address): Arc;
  bearing(from: Address, to: Address, tie: Facing): Facing;
  /** `at` gives the caller's own handle on a cell, or `null` off the board. */
  blockers<Place>(
    from: Address,
    to: Address,
    at: (column: number, row: number) => Place | null,
    blocks: (place: Place) => boolean,
  ): readonly Place[];
  centreOf(address: Address): Point;
  addressUnder(point: Point): Address;
}
