import type { Situation, Unit } from '../../battle/state/state';
import type { StandingOrder } from '../../rules/schema/standingOrder';

/** Its command's, or else its side's. The enemy's is a secret, and so is not in the view. */
export function standingOrderOf({ setting }: Situation, unit: Unit): StandingOrder | undefined {
  const { commands, standingOrder } = setting.sides[unit.side];
  return commands.find(({ id }) => id === unit.command)?.standingOrder ?? standingOrder;
}
