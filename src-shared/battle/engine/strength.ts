import type { Baseline, Unit } from '../state/state';

/**
 * The starting strength of a unit once the host sets its SP. Going above it raises it, and coming
 * down takes that rise back before any loss is counted: 5 of 5, mistyped as 44 and then set to 4,
 * is 4 of 5.
 */
export function startAfter(unit: Unit, sp: number): number {
  const { startSp, granted = 0 } = unit;
  // A unit that has yet to come on has had no chance to lose anything.
  if (unit.arrival) return sp;
  if (sp >= unit.sp) return Math.max(startSp, sp);
  // An added unit whose whole strength was typed in is still a loss when it is wiped out.
  if (granted >= startSp && sp === 0) return startSp;
  return startSp - Math.min(granted, unit.sp - sp);
}

function grantedAfter(unit: Unit, startSp: number, isStated: boolean): number {
  const { granted = 0 } = unit;
  const rise = startSp - unit.startSp;
  // What the host types on adding a unit gets one correction. After that, less is a loss.
  if (unit.arrival || (rise < 0 && granted >= unit.startSp)) return 0;
  return Math.max(0, granted + (isStated ? Math.min(0, rise) : rise));
}

/** What a unit's losses count from once it has `sp`. `stated` is a starting strength given outright. */
export function baselineAfter(unit: Unit, sp: number, stated?: number): Baseline {
  const startSp = stated ?? startAfter(unit, sp);
  const granted = grantedAfter(unit, startSp, stated !== undefined);
  return granted > 0 ? { startSp, granted } : { startSp };
}
