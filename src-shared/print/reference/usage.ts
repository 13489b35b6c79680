import type { Situation, Unit } from '../../battle/state/state';
import { type Method, type Table } from '../../combat/mechanics';
import type { Grid } from '../../grid/grid';
import { type Input } from '../../rules/formulas/inputs';
import type { Deck } from '../../rules/schema/deck';
import type { StrengthWord } from '../../rules/schema/effect';
import { type Attack, type Modifier } from '../../rules/schema/modifier';
import type { Moment } from '../../rules/schema/moment';
import { rested } from '../../rules/schema/party';
import { type Marker, type Ruleset, type Terrain, type Trait } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { type Reach } from './reach';

/** The part of a ruleset that can come into play. */
export interface Usage extends Reach {
  ruleset: Ruleset;
  /** `null` for a ruleset on its own, all of whose types and terrain count as used. In fog, all types do. */
  view: Situation | null;
  /** A sample of the grid that it is played on. */
  grid: Grid;
  types: UnitType[];
  attacks: Attack[];
  /** Guns plan fire. Without them, planned fire is only ever from off the board. */
  plans: boolean;
  /** Fire may come from off the board. */
  offBoard: boolean;
  /** The tables and procedures that settle each attack. */
  methods: Record<Attack, Method[]>;
  /** All of those. */
  fought: Method[];
  /** The tables that fights use (a moment's own go with it), and the ones that place planned fire. */
  tables: Table[];
  /** Those that any player may read. One that only calls up reserves is on its side's roster. */
  moments: Moment[];
  /** Those of stages, and those that a step draws from. */
  decks: Deck[];
  /** All that procedures, moments and modifiers read. */
  inputs: Input[];
  terrain: Terrain[];
  traits: Trait[];
  markers: Marker[];
  /** What a unit's strength is counted in. */
  strength: StrengthWord;
  rallies: boolean;
  /** Some unit rallies by the usual roll, and not by a procedure. */
  ralliesAsUsual: boolean;
  technologyGap: boolean;
  modifiers: Modifier[];
}

export type Groundwork = Omit<Usage, 'modifiers' | 'inputs'>;

export const ATTACK_WORDS: Record<Attack, string> = {
  melee: 'melee',
  shooting: 'shooting',
  bombardment: 'bombardment',
  plannedFire: 'planned fire',
};

export function isRead({ inputs }: Usage, kind: Input['kind'], id: string): boolean {
  return inputs.some((input) => input.kind === kind && input.id === id);
}

export function hasDiagonals({ grid }: Usage): boolean {
  return grid.facings.length > grid.sides.length;
}

/** The trait of the commanders that can join other units, if there are any. */
export function joinerOf({ ruleset, traits }: Groundwork): Trait | undefined {
  return traits.find(({ id }) => id === ruleset.movement.joins);
}

/** The turn sequence goes by each unit's Initiative. */
export function usesInitiative({ ruleset: { sequence } }: Usage): boolean {
  return sequence.kind === 'individual' || sequence.kind === 'phased';
}

/** A row for each type, and one under its own name for a unit whose members are not its type's. */
export function typesShown({ view, types }: Usage): UnitType[] {
  if (!view) return types;
  // Everyone reads this sheet, so it leaves out what is only concealed or still to arrive.
  const units = Object.values(view.units).filter(
    ({ arrival, removed, concealed }) => !arrival && !removed && !concealed,
  );
  const membersOf = ({ party }: Unit | UnitType): string =>
    JSON.stringify(party ? rested(party) : null);
  return types.flatMap((type) => {
    const own = units.filter((unit) => unit.type === type.id);
    const unlike = own.filter((unit) => membersOf(unit) !== membersOf(type));
    return [
      ...(unlike.length < own.length ? [type] : []),
      ...unlike.map(({ name, party }) => ({ ...type, name, party: party && rested(party) })),
    ];
  });
}
