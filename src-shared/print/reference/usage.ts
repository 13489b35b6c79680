import type { Situation } from '../../battle/state/state';
import { armyOf, levelOf } from '../../battle/state/units';
import { type Table, mechanicOf } from '../../combat/mechanics';
import { terrainInPlay } from '../../present/position';
import type { MarkerNames } from '../../rules/effectWords';
import type { Harm, StrengthWord } from '../../rules/schema/effect';
import { ATTACKS, type Attack, type Condition, type Modifier } from '../../rules/schema/modifier';
import {
  type Marker,
  type Ruleset,
  type Terrain,
  type Trait,
  tableFor,
} from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { listed } from '../../util/words';

/** The part of a ruleset that can come into play. */
export interface Usage {
  ruleset: Ruleset;
  /** `null` for a ruleset on its own, all of whose types and terrain count as used. */
  view: Situation | null;
  types: UnitType[];
  attacks: Attack[];
  /** Guns plan fire. Without them, planned fire is only ever from off the board. */
  plans: boolean;
  /** The tables that attacks are fought on. */
  fought: Table[];
  /** Those of them that some unit fights its melee on. */
  meleeTables: Table[];
  /** The fought tables, and the ones that place planned fire. */
  tables: Table[];
  harms: Harm[];
  terrain: Terrain[];
  traits: Trait[];
  markers: Marker[];
  /** What a unit's strength is counted in. */
  strength: StrengthWord;
  rallies: boolean;
  technologyGap: boolean;
  modifiers: Modifier[];
}

/** Everything that a roll on a table can do to either unit. */
export function harmsOf(table: Table, markers: MarkerNames): Harm[] {
  return mechanicOf(table).rulebook.harms(table, markers);
}

function attacksOf({ plannedFire }: Ruleset, type: UnitType): Attack[] {
  const able: Record<Attack, boolean> = {
    melee: type.melee > 0,
    shooting: type.shooting > 0,
    bombardment: type.bombard > 0,
    plannedFire: type.bombard > 0 && type.traits.some((id) => id === plannedFire?.trait),
  };
  return ATTACKS.filter((attack) => able[attack]);
}

/** Each attack that can be made, with the type that makes it: `null` where no unit does. */
function attacksIn(
  ruleset: Ruleset,
  view: Situation | null,
  types: readonly UnitType[],
): [Attack, UnitType | null][] {
  const made = types.flatMap((type) =>
    attacksOf(ruleset, type).map((attack): [Attack, UnitType] => [attack, type]),
  );
  const offBoard = view ? hasOffBoardFire(view) : made.some(([one]) => one === 'plannedFire');
  // With no types at all, the rules are for bare numbers, which can make any attack.
  const unitless = ATTACKS.filter((attack) =>
    attack === 'plannedFire' ? offBoard : types.length === 0,
  );
  return [...made, ...unitless.map((attack): [Attack, null] => [attack, null])];
}

export function hasOffBoardFire({ plots }: Situation): boolean {
  return plots.some(({ source }) => source.kind === 'offBoard');
}

function hasTechnologyGap(view: Situation): boolean {
  const levels = (side: 0 | 1): number[] =>
    armyOf(view, side).flatMap((unit) => levelOf(view, unit) ?? []);
  const theirs = new Set(levels(1));
  return levels(0).some((level) => [...theirs].some((other) => other !== level));
}

function canHold(condition: Condition, usage: Omit<Usage, 'modifiers'>): boolean {
  if (condition.test === 'attack') {
    return usage.attacks.some((attack) => condition.kinds.includes(attack) !== condition.not);
  }
  if (condition.not) return true;
  switch (condition.test) {
    case 'terrain':
      return usage.terrain.some(({ id }) => id === condition.terrain);
    case 'cover':
      return usage.terrain.some(({ cover }) => cover > 0);
    case 'higherGround':
      return new Set(usage.terrain.map(({ height }) => height)).size > 1;
    case 'marker':
      return usage.markers.some(({ id }) => id === condition.marker);
    case 'trait':
    case 'friendAdjacent':
      return usage.traits.some(({ id }) => id === condition.trait);
    case 'technology':
      return usage.technologyGap;
    case 'rangedIn':
      return usage.plans;
    default:
      return true;
  }
}

/** A trait that only shifts phases does nothing under another sequence. */
function isIdle({ id, shift }: Trait, ruleset: Ruleset): boolean {
  const { sequence, modifiers, terrain, plannedFire } = ruleset;
  const isNamed =
    plannedFire?.trait === id ||
    terrain.some(({ closedTo }) => closedTo.includes(id)) ||
    modifiers.some(({ when }) => when.some((one) => 'trait' in one && one.trait === id));
  return Boolean(shift) && sequence.kind !== 'phased' && !isNamed;
}

export function usageOf(ruleset: Ruleset, view: Situation | null): Usage {
  const units = Object.values(view?.units ?? {});
  const types = ruleset.unitTypes.filter(
    ({ id }) => !view || units.some(({ type }) => type === id),
  );
  const made = attacksIn(ruleset, view, types);
  const attacks = ATTACKS.filter((attack) => made.some(([one]) => one === attack));
  const tablesFor = (some: typeof made): Table[] => {
    const used = some.map(([attack, type]) => tableFor(ruleset, type, attack));
    return ruleset.tables.filter((table) => used.includes(table));
  };
  const fought = tablesFor(made);
  const shots = attacks.includes('plannedFire') ? ruleset.plannedFire : null;
  const harms = fought.flatMap((table) => harmsOf(table, ruleset.markers));
  const { blocked } = ruleset.switches;
  const marked = new Set([...harms, ...units].flatMap(({ markers }) => markers));
  if (blocked.penalty === 'marker' && harms.some(({ fallBack }) => fallBack))
    marked.add(blocked.marker);
  const markers = ruleset.markers.filter(({ id }) => !view || marked.has(id));
  const usage = {
    ...{ ruleset, view, types, attacks, fought, harms, markers },
    plans: made.some(([attack, type]) => attack === 'plannedFire' && type !== null),
    meleeTables: tablesFor(made.filter(([attack]) => attack === 'melee')),
    tables: ruleset.tables.filter(
      (table) => fought.includes(table) || [shots?.fallOfShot, shots?.deviation].includes(table.id),
    ),
    terrain: view ? terrainInPlay(view) : ruleset.terrain,
    traits: ruleset.traits
      .filter(({ id }) => !view || types.some(({ traits }) => traits.includes(id)))
      .filter((trait) => !isIdle(trait, ruleset)),
    strength: strengthOf(ruleset).word,
    rallies: markers.some(({ clears }) => clears === 'rally'),
    technologyGap: !view || hasTechnologyGap(view),
  };
  const rolled = { attack: true, defence: true, rally: usage.rallies, fallOfShot: shots !== null };
  const modifiers = ruleset.modifiers.filter(
    ({ pool, amount, when }) =>
      rolled[pool] && amount !== 0 && when.every((one) => canHold(one, usage)),
  );
  return { ...usage, modifiers };
}

/** The turn sequence goes by each unit's Initiative. */
export function usesInitiative({ ruleset: { sequence } }: Usage): boolean {
  return sequence.kind === 'individual' || sequence.kind === 'phased';
}

/** A ranged attack that needs a line of sight. */
export function aims({ attacks }: Usage): boolean {
  return attacks.includes('shooting') || attacks.includes('bombardment');
}

/** Who is surprised and for how long, to start a sentence; `null` if nobody is. */
export function surprisedSides({ ruleset, view }: Usage): string | null {
  const { turns } = ruleset.surprise;
  const names = view?.setting.sides.filter(({ surprised }) => surprised).map(({ name }) => name);
  if (turns === 0 || names?.length === 0) return null;
  const when = turns === 1 ? 'on turn 1' : `on turns 1 to ${turns}`;
  return names ? `${listed(names)}, surprised, ${when}` : `A surprised side, ${when}`;
}
