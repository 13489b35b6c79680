import { unitsToAct } from '../../battle/battlefield/table/goes';
import { type Standing, standingOf } from '../../battle/fighting/victory';
import type { Unit } from '../../battle/state/state';
import { armyOf, isStanding, markersOf, sideName, strengthWord } from '../../battle/state/units';
import type { View } from '../../battle/view';
import type { StrengthWord } from '../../rules/schema/effect';
import { hpLeft } from '../../rules/schema/party';
import { SIDES, type Side } from '../../rules/schema/side';

export interface RosterUnit {
  id: string;
  name: string;
  sp: number;
  startSp: number;
  markers: string[];
  /** Those of a party's members who are down. */
  down: string[];
  acted: boolean;
  /** It is active in this phase, and has yet to declare. */
  called: boolean;
}

export interface Roster extends Standing {
  side: Side;
  name: string;
  counts: StrengthWord;
  /** Units under no command come last, under an empty name. */
  commands: { name: string; units: RosterUnit[] }[];
}

function lineOf(view: View, unit: Unit): RosterUnit {
  const { id, name, startSp } = unit;
  return {
    ...{ id, name, startSp },
    sp: unit.sp,
    markers: markersOf(view, unit).map((marker) => marker.name),
    down: (unit.party?.members ?? []).filter((one) => hpLeft(one) === 0).map((one) => one.name),
    acted: unit.acted && isStanding(unit) && unit.side === view.acting,
    called: view.sequence.kind === 'phased' && unitsToAct(view).includes(unit),
  };
}

/** `army` is the units to list. */
export function rosterOf(view: View, side: Side, army: readonly Unit[]): Roster {
  const commands = [...view.setting.sides[side].commands, { id: null, name: '' }].map(
    ({ id, name }) => ({
      name,
      units: army.filter(({ command }) => command === id).map((unit) => lineOf(view, unit)),
    }),
  );
  const inHp = army.length > 0 && army.every(({ id }) => strengthWord(view, id) === 'HP');
  return {
    ...standingOf(view, side),
    side,
    name: sideName(view, side),
    counts: inHp ? 'HP' : 'SP',
    commands: commands.filter(({ units }) => units.length > 0),
  };
}

/** Units under no command need a heading only to part them from the command above. */
export function commandHeading({ commands }: Roster, name: string): string {
  return name || (commands.length > 1 ? 'No command' : '');
}

/** A game of bare numbers has none. */
export function hasUnits({ commands }: Roster): boolean {
  return commands.length > 0;
}

/** Both armies by command. Units that have yet to come on are their own side's secret. */
export function rostersOf(view: View): Roster[] {
  return SIDES.map((side) => {
    const arrived = armyOf(view, side).filter(({ arrival }) => !arrival);
    return rosterOf(view, side, arrived);
  });
}
