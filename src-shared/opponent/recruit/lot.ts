import type { Chance } from '../../dice/generator';

/** Breaks ties, which would otherwise always fall the same way. It outweighs no real difference. */
export function lot(chance: Chance): number {
  return chance.die(1000) * 1e-12;
}
