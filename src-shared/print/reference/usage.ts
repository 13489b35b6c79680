import type { Situation } from '../../battle/state/state';
import { armyOf, levelOf } from '../../battle/state/units';
import { mechanicOf, type Table } from '../../combat/mechanics';
import { terrainInPlay } from '../../present/position';
import type { EffectNames, Harm, StrengthWord } from '../../rules/schema/effect';
import { ATTACKS, type Attack, type Condition, type Modifier } from '../../rules/schema/modifier';
import {
  methodFor,
  type Marker,
  type Ruleset,
  type Terrain,
  type Trait,
} from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';

/** The part of a ruleset that can come into play. */
export interface Usage {
  ruleset: Ruleset;
  /** `null` for a ruleset on its own, all of whose types and terrain count as used. */
  view: Situation | null;
  types: UnitType[];
  attacks: Attack[];
  /** Guns plan fire. Without them, planned fire is only ever from off the board. */
  plans: boolean;
  /** Fire may come from off the board. */
  offBoard: boolean;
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
export function harmsOf(table: Table, names: EffectNames): Harm[] {
  return mechanicOf(table).rulebook.harms(table, names);
}

function canMake({ plannedFire }: Ruleset, type: UnitType, attack: Attack): boolean {
  const able: Record<Attack, boolean> = {
    melee: type.melee > 0,
    shooting: type.shooting > 0,
    bombardment: type.bombard > 0,
    plannedFire: type.bombard > 0 && type.traits.some((id) => id === plannedFire?.trait),
  };
  return able[attack];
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
  const makersOf = (attack: Attack): UnitType[] =>
    types.filter((type) => canMake(ruleset, type, attack));
  const plans = makersOf('plannedFire').length > 0;
  const offBoard = view ? view.plots.some(({ source }) => source.kind === 'offBoard') : plans;
  const tablesFor = (attack: Attack): Table[] => {
    // With no types at all, the rules are for bare numbers, which can make any attack.
    const isUnitless = attack === 'plannedFire' ? offBoard : types.length === 0;
    const makers = isUnitless ? [...makersOf(attack), null] : makersOf(attack);
    const used = makers.map((type) => methodFor(ruleset, type, attack));
    return ruleset.tables.filter((table) => used.includes(table));
  };
  const attacks = ATTACKS.filter((attack) => tablesFor(attack).length > 0);
  const fought = ruleset.tables.filter((table) => attacks.flatMap(tablesFor).includes(table));
  const shots = attacks.includes('plannedFire') ? ruleset.plannedFire : null;
  const harms = fought.flatMap((table) => harmsOf(table, ruleset));
  const { blocked } = ruleset.switches;
  const marked = new Set([...harms, ...units].flatMap(({ markers }) => markers));
  if (blocked.penalty === 'marker' && harms.some(({ fallBack }) => fallBack))
    marked.add(blocked.marker);
  const markers = ruleset.markers.filter(({ id }) => !view || marked.has(id));
  const usage = {
    ...{ ruleset, view, types, attacks, plans, offBoard, fought, harms, markers },
    meleeTables: tablesFor('melee'),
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
  const rolled: Record<string, boolean | undefined> = {
    attack: true,
    defence: true,
    rally: usage.rallies,
    fallOfShot: shots !== null,
  };
  const modifiers = ruleset.modifiers.filter(
    ({ pool, amount, times = 1, when }) =>
      (rolled[pool] ?? true) &&
      (amount !== 0 || times !== 1) &&
      when.every((one) => canHold(one, usage)),
  );
  return { ...usage, modifiers };
}

/** The turn sequence goes by each unit's Initiative. */
export function usesInitiative({ ruleset: { sequence } }: Usage): boolean {
  return sequence.kind === 'individual' || sequence.kind === 'phased';
}
