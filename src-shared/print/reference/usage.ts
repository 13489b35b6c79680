import { statBehind } from '../../battle/fighting/values';
import type { Situation, Unit } from '../../battle/state/state';
import { armyOf, levelOf } from '../../battle/state/units';
import { isProcedure, mechanicOf, type Method, type Table } from '../../combat/mechanics';
import type { Procedure } from '../../combat/procedure/schema';
import type { Grid } from '../../grid/grid';
import { terrainInPlay } from '../../present/position';
import { inputsInConditions } from '../../rules/conditions';
import {
  ATTACKER_ATTACK,
  DEFENDER_DEFENCE,
  statNamed,
  type Input,
} from '../../rules/formulas/inputs';
import type { StrengthWord } from '../../rules/schema/effect';
import {
  ATTACKS,
  POOLS,
  type Attack,
  type Condition,
  type Modifier,
} from '../../rules/schema/modifier';
import { rested } from '../../rules/schema/party';
import {
  methodFor,
  type Marker,
  type Ruleset,
  type Terrain,
  type Trait,
} from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { sampleOf } from './diagrams';
import { reachOf, type Reach } from './reach';

/** The part of a ruleset that can come into play. */
export interface Usage extends Reach {
  ruleset: Ruleset;
  /** `null` for a ruleset on its own, all of whose types and terrain count as used. */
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
  /** The tables that fights use, and the ones that place planned fire. */
  tables: Table[];
  /** All that procedures and modifiers read of a fight. */
  inputs: Input[];
  terrain: Terrain[];
  traits: Trait[];
  markers: Marker[];
  /** What a unit's strength is counted in. */
  strength: StrengthWord;
  rallies: boolean;
  technologyGap: boolean;
  modifiers: Modifier[];
}

type Groundwork = Omit<Usage, 'modifiers' | 'inputs'>;

export const ATTACK_WORDS: Record<Attack, string> = {
  melee: 'melee',
  shooting: 'shooting',
  bombardment: 'bombardment',
  plannedFire: 'planned fire',
};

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

function canHold(condition: Condition, usage: Groundwork): boolean {
  if (condition.test === 'attack') {
    return usage.attacks.some((attack) => condition.kinds.includes(attack) !== condition.not);
  }
  const { facing, stack } = usage.ruleset.movement;
  if (condition.test === 'aspect' && !facing)
    return condition.arcs.includes('front') !== condition.not;
  if (condition.not) return true;
  switch (condition.test) {
    case 'neighbours':
      if (condition.count === 'friendsWith') return stack > 1 || joinerOf(usage) !== undefined;
      return facing || condition.count !== 'friendsBehind';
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

function inputsOf(method: Method, ruleset: Ruleset): readonly Input[] {
  const read = mechanicOf(method).reads(method, ruleset);
  return isProcedure(method) ? read : [ATTACKER_ATTACK, DEFENDER_DEFENCE, ...read];
}

/** Whether some roll reads the value that a modifier changes, in a fight in which it can apply. */
function canMatter({ pool, amount, times = 1, when }: Modifier, usage: Groundwork): boolean {
  const { ruleset, methods, rallies } = usage;
  const stat = POOLS.some((one) => one === pool) ? null : statNamed(ruleset, pool);
  const isChanged = ({ kind, id }: Input, attack: Attack): boolean =>
    kind === 'pool'
      ? id === pool || (stat?.kind === 'builtIn' && stat.id === statBehind(id, attack))
      : kind === stat?.kind && id === stat.id;
  const attacks = usage.attacks.filter(
    (attack) =>
      (pool === 'fallOfShot' && attack === 'plannedFire' && ruleset.plannedFire !== null) ||
      methods[attack].some((one) =>
        inputsOf(one, ruleset).some((input) => isChanged(input, attack)),
      ),
  );
  const helpsRally =
    rallies && (pool === 'rally' || (stat?.kind === 'builtIn' && stat.id === 'morale'));
  return (
    (amount !== 0 || times !== 1) &&
    (attacks.length > 0 || helpsRally) &&
    when.every((one) => canHold(one, { ...usage, attacks }))
  );
}

/** A trait that only shifts phases does nothing under another sequence. */
function isIdle({ id, shift }: Trait, ruleset: Ruleset, inputs: readonly Input[]): boolean {
  const { sequence, modifiers, terrain, plannedFire, movement } = ruleset;
  const isNamed =
    plannedFire?.trait === id ||
    movement.joins === id ||
    terrain.some(({ closedTo, costFor = {} }) => closedTo.includes(id) || id in costFor) ||
    inputs.some((input) => input.kind === 'trait' && input.id === id) ||
    modifiers.some(({ when }) => when.some((one) => 'trait' in one && one.trait === id));
  return Boolean(shift) && sequence.kind !== 'phased' && !isNamed;
}

interface Scope {
  grid?: Grid;
  /** As if this procedure settled every attack. */
  only?: Procedure;
}

export function usageOf(
  ruleset: Ruleset,
  view: Situation | null,
  { grid = sampleOf(view?.board ?? {}), only }: Scope = {},
): Usage {
  const units = Object.values(view?.units ?? {});
  const types = ruleset.unitTypes.filter(
    ({ id }) => !view || units.some(({ type }) => type === id),
  );
  const makersOf = (attack: Attack): UnitType[] =>
    types.filter((type) => canMake(ruleset, type, attack));
  const plans = makersOf('plannedFire').length > 0;
  const offBoard = view ? view.plots.some(({ source }) => source.kind === 'offBoard') : plans;
  const inOrder = (used: readonly Method[]): Method[] =>
    [...ruleset.procedures, ...ruleset.tables].filter((one) => used.includes(one));
  const methodsFor = (attack: Attack): Method[] => {
    // With no types at all, the rules are for bare numbers, which can make any attack.
    const isUnitless = attack === 'plannedFire' ? offBoard : types.length === 0;
    const makers = isUnitless ? [...makersOf(attack), null] : makersOf(attack);
    return inOrder(makers.map((type) => methodFor(ruleset, type, attack)));
  };
  const settled = ATTACKS.filter((attack) => only && methodsFor(attack).includes(only));
  const alone = (attack: Attack): Method[] =>
    only && (settled.length === 0 || settled.includes(attack)) ? [only] : [];
  const methods = Object.fromEntries(
    ATTACKS.map((attack) => [attack, only ? alone(attack) : methodsFor(attack)]),
  ) as Usage['methods'];
  const attacks = ATTACKS.filter((attack) => methods[attack].length > 0);
  const fought = only ? [only] : inOrder(Object.values(methods).flat());
  const shots = attacks.includes('plannedFire') && !only ? ruleset.plannedFire : null;
  const reach = reachOf(ruleset, fought);
  const { harms } = reach;
  const { blocked } = ruleset.switches;
  const marked = new Set([...harms, ...units].flatMap(({ markers }) => markers));
  if (blocked.penalty === 'marker' && harms.some(({ fallBack }) => fallBack))
    marked.add(blocked.marker);
  const markers = ruleset.markers.filter(({ id }) => (!view && !only) || marked.has(id));
  const usage: Groundwork = {
    ...{ ...reach, ruleset, view, grid, types, attacks, plans, offBoard, methods, fought, markers },
    tables: [
      ...reach.reached,
      ...ruleset.tables.filter(
        (table) =>
          !reach.reached.has(table) && [shots?.fallOfShot, shots?.deviation].includes(table.id),
      ),
    ],
    terrain: view ? terrainInPlay(view) : ruleset.terrain,
    traits: ruleset.traits.filter(
      ({ id }) => !view || types.some(({ traits }) => traits.includes(id)),
    ),
    strength: strengthOf(ruleset).word,
    rallies: !only && markers.some(({ clears }) => clears === 'rally'),
    technologyGap: !view || hasTechnologyGap(view),
  };
  const modifiers = ruleset.modifiers.filter(
    (one) => canMatter(one, usage) && (shots !== null || one.pool !== 'fallOfShot'),
  );
  const inputs = [
    ...fought.flatMap((method) => inputsOf(method, ruleset)),
    ...modifiers.flatMap((modifier) => inputsInConditions(modifier, ruleset)),
  ];
  const traits = usage.traits.filter((trait) => !isIdle(trait, ruleset, inputs));
  return { ...usage, modifiers, inputs, traits };
}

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
  // Everyone reads this sheet, so it leaves out what is only still to arrive.
  const units = Object.values(view.units).filter(({ arrival, removed }) => !arrival && !removed);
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
