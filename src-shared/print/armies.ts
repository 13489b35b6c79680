import type { Situation, Unit } from '../battle/state/state';
import {
  armyOf,
  isBareBase,
  isStanding,
  sideName,
  typeOf,
  waitsForCall,
} from '../battle/state/units';
import { describeFacing } from '../grid/facing';
import { shownSquare } from '../present/position';
import type { Army } from '../rules/schema/scenario';
import type { Side } from '../rules/schema/side';
import { startingStrength, strengthOf } from '../rules/strength';
import { present } from '../util/words';
import { TAG_HEIGHT, numberTag, sideBand } from './ink/pieces';
import { sequence, stacked, type Block, type Content } from './layout/blocks';
import { columnWidth } from './layout/flow';
import { picture, type TableCell } from './layout/grid';
import type { Reader } from './layout/leaflet';
import { layer } from './layout/marks';
import { Typesetter } from './layout/typesetter';

/** A unit with the number that ties its roster line to its label and its place on the map. */
export interface Numbered {
  unit: Unit;
  number: number;
}

/** The part of an army that one player leads: all of it, if the side has no commands. */
export interface Force {
  side: Side;
  /** `null` for units that belong to no command. */
  command: Army['commands'][number] | null;
  units: Numbered[];
}

/** Those that are concealed or still to arrive come last, so that no gap in the numbers of a public list gives them away. */
export function numbered(view: Situation, side: Side): Numbered[] {
  const { commands } = view.setting.sides[side];
  const rank = ({ arrival, concealed, command }: Unit): number =>
    (arrival ? 2 : concealed ? 1 : 0) * (commands.length + 1) +
    commands.findIndex(({ id }) => id === command);
  return armyOf(view, side)
    .filter((unit) => !isBareBase(unit))
    .toSorted((a, b) => rank(a) - rank(b))
    .map((unit, at) => ({ unit, number: at + 1 }));
}

/** A command with no units has no player, and so no pages. */
export function forcesOf(view: Situation, side: Side): Force[] {
  const army = numbered(view, side);
  const { commands } = view.setting.sides[side];
  const led = (id: string | null): Numbered[] => army.filter(({ unit }) => unit.command === id);
  const commanded = commands
    .map((command) => ({ side, command, units: led(command.id) }))
    .filter(({ units }) => units.length > 0);
  const hasLoose = led(null).length > 0 || commanded.length === 0;
  return [...(hasLoose ? [{ side, command: null, units: led(null) }] : []), ...commanded];
}

export function readerOf(view: Situation, side: Side): Reader {
  return { side, name: sideName(view, side) };
}

export function commandOf(view: Situation, { side, command }: Unit): string | undefined {
  return view.setting.sides[side].commands.find(({ id }) => id === command)?.name;
}

/** Where it stands, or when and where it is due. With no board, a unit in play has no place. */
export function whereabouts(view: Situation, unit: Unit): string {
  const { at, facing, arrival } = unit;
  if (arrival)
    return present([
      waitsForCall(unit) ? 'Arrives when called' : `Arrives turn ${arrival.turn}`,
      shownSquare(view, arrival.square),
    ]).join(' at ');
  if (unit.exited) return 'Left the board';
  if (!isStanding(unit)) return 'Lost';
  if (!at) return '';
  return view.ruleset.movement.facing ? `${at}, facing ${describeFacing(facing)}` : at;
}

/** `starts with 2 of 4 SP`. Empty for a unit that began whole. */
export function shortfall(view: Situation, unit: Unit): string {
  // A party's strength is that of its members, which its roster lists.
  const full = unit.party ? unit.startSp : startingStrength(view.ruleset, typeOf(view, unit));
  const word = strengthOf(view.ruleset).word;
  return unit.startSp < full ? `starts with ${unit.startSp} of ${full} ${word}` : '';
}

/** A unit's number, for a table that is the key to a map. */
export function numberCell(type: Typesetter, side: Side, number: number): TableCell {
  const tag = layer({ x: 8, y: TAG_HEIGHT / 2 }, numberTag(type, side, number));
  return picture(16, TAG_HEIGHT, [tag]);
}

/** Each army under its own band: side by side, if that takes at most a `share` of a page. */
export function bothArmies<Army extends { side: Side }>(
  armies: readonly Army[],
  contentOf: (army: Army) => Content,
  { gap, share } = { gap: 7, share: 0.6 },
): Block {
  const halves = armies.map((army) => {
    const band: Block = ({ width }) => [
      { height: 2, gap, keepWithNext: true, marks: sideBand(army.side, width, 4) },
    ];
    return sequence(band, contentOf(army));
  });
  return (room) => {
    const width = columnWidth(room.width, 2);
    const set = halves.map((half) => stacked(half({ ...room, width })));
    const height = Math.max(0, ...set.map((half) => half.height));
    if (height > room.height * share) return sequence(halves)(room);
    const marks = set.map((half, at) => layer({ x: at * (room.width - width) }, half.marks));
    return [{ height, gap, marks }];
  };
}
