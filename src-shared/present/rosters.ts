import { realTable } from '../battle/battlefield/table/table';
import { standingOf, type Standing } from '../battle/fighting/victory';
import { hostOf, isPlaced } from '../battle/movement/ground';
import type { Unit } from '../battle/state/state';
import {
  armyOf,
  isBareBase,
  isPresent,
  isStanding,
  markersOf,
  sideName,
  strengthWord,
} from '../battle/state/units';
import type { View } from '../battle/view';
import type { StrengthWord } from '../rules/schema/effect';
import { hpLeft } from '../rules/schema/party';
import { SIDES, type Side } from '../rules/schema/side';
import { listedNames, present } from '../util/words';
import { describeNamed, unitCounters } from './counters';
import { describeConcealment } from './fog';
import {
  commandHeading,
  describeForce,
  describeStrength,
  goalLines,
  pointsCount,
  type GoalLine,
} from './standings';

export interface RosterUnit {
  id: string;
  name: string;
  sp: number;
  startSp: number;
  markers: string[];
  /** `Ammunition 3`, or nothing. */
  counters: string;
  /** `Disordered, Ana down` or `Lost`. */
  condition: string;
  acted: boolean;
  /** It left by a marked edge, and is no loss. */
  exited: boolean;
  /** It is active in this phase, and has yet to declare. */
  called: boolean;
}

export interface RosterCommand {
  /** Its name and how it stands. Empty in an army with nothing to say of it. */
  heading: string;
  units: RosterUnit[];
}

export interface Roster extends Standing {
  side: Side;
  name: string;
  counts: StrengthWord;
  /** `Breaks in 5 SP`. */
  margin: string;
  goals: GoalLine[];
  /** The side's own, with its markers: `Army nerve 5`, or nothing. */
  counters: string;
  commands: RosterCommand[];
}

/** With more of a party's members down than this, they are counted and not named. */
const MOST_NAMED = 3;

export const MARCHED_OFF = 'Marched off';

function conditionOf(view: View, unit: Unit, markers: readonly string[]): string {
  const { sp, party, exited } = unit;
  if (sp === 0) return 'Lost';
  if (exited) return MARCHED_OFF;
  const host = isPlaced(unit) && hostOf(view, unit);
  const down = (party?.members ?? []).filter((one) => hpLeft(one) === 0);
  const fallen = down.length > MOST_NAMED ? `${down.length}` : listedNames(down);
  const company = host && `With ${host.name}`;
  return present([describeConcealment(unit), ...markers, fallen && `${fallen} down`, company]).join(
    ', ',
  );
}

/** Lists an army by command, less any blank bases with nothing known under them. `fates` says, by id, what became of units that have left the field. */
export function rosterOf(
  view: View,
  side: Side,
  all: readonly Unit[],
  fates?: ReadonlyMap<string, string>,
): Roster {
  const army = all.filter((unit) => !isBareBase(unit));
  const called = new Set(view.sequence.kind === 'phased' ? realTable.unitsToAct(view) : []);
  const lineOf = (unit: Unit): RosterUnit => {
    const { id, name, sp, startSp, exited = false } = unit;
    const markers = exited ? [] : markersOf(view, unit).map((marker) => marker.name);
    const condition = fates?.get(id) ?? conditionOf(view, unit, markers);
    const acted =
      (unit.acted || unit.held !== undefined) && isPresent(unit) && side === view.acting;
    const counters = isStanding(unit) && !exited ? describeNamed(unitCounters(view, unit)) : '';
    return {
      id,
      name,
      sp,
      startSp,
      markers,
      counters,
      condition,
      acted,
      exited,
      called: called.has(unit),
    };
  };
  const loose = { id: null, name: army.some(({ command }) => command) ? 'No command' : '' };
  const commands = [...view.setting.sides[side].commands, loose].map(({ id, name }) => {
    const units = army.filter(({ command }) => command === id);
    return { heading: commandHeading(view, name, { side, command: id }), units: units.map(lineOf) };
  });
  const inHp = army.length > 0 && army.every(({ id }) => strengthWord(view, id) === 'HP');
  const counts = inHp ? 'HP' : 'SP';
  return {
    ...standingOf(view, side),
    ...(!pointsCount(view) && { objectivePoints: 0 }),
    side,
    name: sideName(view, side),
    counts,
    margin: describeStrength(view, side, counts),
    goals: goalLines(view, side),
    counters: describeForce(view, { side }),
    commands: commands.filter(({ units }) => units.length > 0),
  };
}

/** An umpired game may be played with bare numbers and no units. */
export function hasUnits({ commands }: Roster): boolean {
  return commands.length > 0;
}

/** Both armies, without the units that have yet to come on. */
export function rostersOf(view: View): Roster[] {
  return SIDES.map((side) => {
    const arrived = armyOf(view, side).filter(({ arrival }) => !arrival);
    return rosterOf(view, side, arrived);
  });
}
