import type { Chance } from '#shared/dice/generator';
import {
  FALL_BACK_WAYS,
  ZONES,
  ZONE_EFFECTS,
  type MovementRules,
} from '#shared/rules/schema/movement';
import { ATTACK_ACTIONS } from '#shared/rules/schema/order';
import type { Ruleset } from '#shared/rules/schema/ruleset';

/** Every kind of grid, as a board names it. */
export const BOARDS = [
  { grid: 'squares' },
  { grid: 'diagonals' },
  { grid: 'diagonals', alternating: true },
  { grid: 'hexColumns' },
  { grid: 'hexRows' },
] as const;

/** For a layout's `rules`. */
export function moving(
  movement: Partial<MovementRules>,
  switches: Partial<Ruleset['switches']> = {},
) {
  return (ruleset: Ruleset) => {
    Object.assign(ruleset.movement, movement);
    Object.assign(ruleset.switches, switches);
  };
}

/** Any mix of the rules of movement. */
export function anyMovement({ die, pick }: Chance) {
  const toss = () => die(2) === 1;
  const effect = pick(['1 SP', 'Eliminated', 'd3 SP', '1 SP or Disordered']);
  return moving(
    {
      ...{ facing: toss(), zone: pick(ZONES), zoneEffect: pick(ZONE_EFFECTS), zoneBlocks: toss() },
      ...{ fallBack: pick(FALL_BACK_WAYS), advanceByChoice: toss(), throughFriends: toss() },
      ...{
        stack: die(3),
        joins: toss() ? 'commander' : null,
        attackLimits: toss() ? { shoot: 1, bombard: 1 } : {},
      },
      combine: ATTACK_ACTIONS.filter(toss),
    },
    {
      stuckIn: toss(),
      advance: toss(),
      ...(toss() && { blocked: { penalty: 'effect', effect, each: toss() } }),
    },
  );
}
