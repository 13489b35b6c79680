export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === 0 ? 1 : 0;
}
