import { procedureOf } from '../../battle/fighting/moments';
import { statBehind } from '../../battle/fighting/values';
import type { Situation } from '../../battle/state/state';
import { armyOf, levelOf } from '../../battle/state/units';
import { type Method } from '../../combat/mechanics';
import type { Procedure } from '../../combat/procedure/schema';
import { inputsOf } from '../../combat/values';
import type { Grid } from '../../grid/grid';
import { terrainInPlay } from '../../present/position';
import { inputsInConditions } from '../../rules/conditions';
import { inputsIn, statNamed, type Input } from '../../rules/formulas/inputs';
import {
  ATTACKS,
  POOLS,
  type Attack,
  type Condition,
  type Modifier,
} from '../../rules/schema/modifier';
import { methodFor, type Ruleset, type Trait } from '../../rules/schema/ruleset';
import type { UnitType } from '../../rules/schema/unitType';
import { strengthOf } from '../../rules/strength';
import { sampleOf } from './diagrams';
import { openMoments, stageDecks } from './occasions';
import { cardsAsSteps, reachOf } from './reach';

import { joinerOf, type Groundwork, type Usage } from './usage';

// Finds the part of a ruleset that some armies and their ground can use.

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

function hasLevels(types: readonly UnitType[]): boolean {
  return new Set(types.flatMap(({ level }) => level ?? [])).size > 1;
}

function canHold(condition: Condition, usage: Groundwork): boolean {
  if (condition.test === 'attack') {
    if (usage.attacks.length === 0) return condition.not;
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

/** Whether some roll reads the value that a modifier changes, in a fight in which it can apply. */
function canMatter({ pool, amount, times = 1, when }: Modifier, usage: Groundwork): boolean {
  const { ruleset, methods, moments, ralliesAsUsual } = usage;
  const stat = POOLS.some((one) => one === pool) ? null : statNamed(ruleset, pool);
  const isChanged = ({ kind, id, of }: Input, attack: Attack | null): boolean =>
    kind === 'pool'
      ? id === pool || (stat?.kind === 'builtIn' && stat.id === statBehind(id, attack))
      : !of && kind === stat?.kind && id === stat.id;
  const attacks = usage.attacks.filter(
    (attack) =>
      (pool === 'fallOfShot' && attack === 'plannedFire' && ruleset.plannedFire !== null) ||
      methods[attack].some((one) =>
        inputsOf(one, ruleset).some((input) => isChanged(input, attack)),
      ),
  );
  const helpsRally =
    ralliesAsUsual && (pool === 'rally' || (stat?.kind === 'builtIn' && stat.id === 'morale'));
  const helpsMoment = moments.some((moment) =>
    inputsOf(procedureOf(moment, ruleset), ruleset).some((input) => isChanged(input, null)),
  );
  const holdsIn = (some: Attack[]): boolean =>
    when.every((one) => canHold(one, { ...usage, attacks: some }));
  return (
    (amount !== 0 || times !== 1) &&
    ((attacks.length > 0 && holdsIn(attacks)) || ((helpsRally || helpsMoment) && holdsIn([])))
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
  // In fog any type may be on the table, and a page cut down to those that are would tell which.
  const isOpen = view !== null && view.sight === undefined;
  const types = ruleset.unitTypes.filter(
    ({ id }) => !isOpen || units.some(({ type }) => type === id),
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
  const moments = only ? [] : openMoments(ruleset, view);
  const run = moments.map((moment) => procedureOf(moment, ruleset));
  const staged = only ? [] : stageDecks(ruleset);
  const fighting = reachOf(ruleset, fought);
  const isPlain = run.length + staged.length === 0;
  const reach = isPlain
    ? fighting
    : reachOf(ruleset, [...fought, ...run, ...staged.map(cardsAsSteps)]);
  const { harms } = reach;
  const { blocked } = ruleset.switches;
  const marked = new Set([...harms, ...units].flatMap(({ markers }) => markers));
  if (blocked.penalty === 'marker' && harms.some(({ fallBack }) => fallBack))
    marked.add(blocked.marker);
  const markers = ruleset.markers.filter(({ id }) => (!isOpen && !only) || marked.has(id));
  const rallying = moments.filter(({ at }) => at === 'rally');
  const ralliesAsUsual =
    !only &&
    markers.some(({ clears }) => clears === 'rally') &&
    rallying.every(({ side, command }) => (side ?? command) !== undefined);
  const usage: Groundwork = {
    ...{ ...reach, ruleset, view, grid, types, attacks, plans, offBoard, methods, fought, markers },
    moments,
    decks: ruleset.decks.filter((deck) => staged.includes(deck) || reach.drawn.has(deck)),
    further: fighting.further,
    tables: [
      ...fighting.reached,
      ...ruleset.tables.filter(
        (table) =>
          !fighting.reached.has(table) && [shots?.fallOfShot, shots?.deviation].includes(table.id),
      ),
    ],
    terrain: view ? terrainInPlay(view) : ruleset.terrain,
    traits: ruleset.traits.filter(
      ({ id }) => !view || types.some(({ traits }) => traits.includes(id)),
    ),
    strength: strengthOf(ruleset).word,
    rallies: ralliesAsUsual || rallying.length > 0,
    ralliesAsUsual,
    technologyGap: isOpen ? hasTechnologyGap(view) : !view || hasLevels(types),
  };
  const modifiers = ruleset.modifiers.filter(
    (one) => canMatter(one, usage) && (shots !== null || one.pool !== 'fallOfShot'),
  );
  const inputs = [
    ...[...fought, ...run].flatMap((method) => inputsOf(method, ruleset)),
    ...[...moments.map(({ when }) => when), !only && ruleset.orders?.cost].flatMap((formula) =>
      typeof formula === 'string' ? inputsIn(ruleset, formula) : [],
    ),
    ...modifiers.flatMap((modifier) => inputsInConditions(modifier, ruleset)),
  ];
  const traits = usage.traits.filter((trait) => !isIdle(trait, ruleset, inputs));
  return { ...usage, modifiers, inputs, traits };
}
