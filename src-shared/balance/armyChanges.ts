// Changes to an army: units added, taken away, weakened or held back.
import { freeName, nearestSquare, newUnit, roomFor } from '../edit/scenario/units';
import { gridOf } from '../grid/grid';
import { advanceFrom } from '../grid/layout';
import { commanderTrait } from '../rules/schema/ruleset';
import type { Placement, Scenario } from '../rules/schema/scenario';
import type { Side } from '../rules/schema/side';
import { rulesInForce } from '../rules/specialRules';
import { startingStrength, strengthOf } from '../rules/strength';
import { byId, count, groupedBy, sum } from '../util/lists';
import { counted, listed } from '../util/words';
import { sizesUpTo, type Change, type Ladder } from './ladder';

const MOST_NAMED = 6;

function listedBriefly(items: string[]): string {
  if (items.length <= MOST_NAMED) return listed(items);
  return listed([...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} others`]);
}

/** A unit, with its strength in whole SP. A party's is its members', so it comes or goes whole. */
interface Piece {
  unit: Placement;
  sp: number;
  /** The least that it may be weakened to. */
  least: number;
}

/** What is open to change in one army. Commanders are not, since rules and victory hang on them. */
interface Force {
  name: string;
  /** The commonest type first. */
  byType: Piece[][];
  /** How many units a change may touch and still be small. */
  reach: number;
}

export function forceOf(scenario: Scenario, side: Side): Force {
  const rules = rulesInForce(scenario);
  const { perSp } = strengthOf(rules);
  const army = scenario.units.filter((unit) => unit.side === side);
  const pieces = army.flatMap((unit): Piece[] => {
    const type = byId(rules.unitTypes, unit.type);
    if (type.traits.includes(commanderTrait(rules))) return [];
    const sp = Math.ceil((unit.sp ?? startingStrength(rules, type, unit.party)) / perSp);
    return [{ unit, sp, least: (unit.party ?? type.party) ? sp : Math.ceil(sp / 2) }];
  });
  const total = (group: Piece[]): number => sum(group.map(({ sp }) => sp));
  return {
    name: scenario.sides[side].name,
    byType: [...groupedBy(pieces, ({ unit }) => unit.type).values()].sort(
      (a, b) => b.length - a.length || total(b) - total(a),
    ),
    reach: Math.max(3, Math.ceil(army.length / 3)),
  };
}

/** `sp` as a unit's counter would show it. */
function onCounter(scenario: Scenario, sp: number): number {
  return sp * strengthOf(rulesInForce(scenario)).perSp;
}

/** `4 SP`, or `40 HP`. */
function strengthInWords(scenario: Scenario, sp: number): string {
  return `${onCounter(scenario, sp)} ${strengthOf(rulesInForce(scenario)).word}`;
}

/**
 * Another unit like `model`, with its command, arrival and concealment. It stands near it, no
 * further forward, and in its side's zone while that has room. With no room, it follows on turn 2.
 */
function unitLike(scenario: Scenario, model: Placement): Placement | null {
  const { zone, edge } = scenario.sides[model.side];
  const room = roomFor(scenario, model).filter(
    (square) =>
      advanceFrom(edge, square) <= advanceFrom(edge, model.at) &&
      !scenario.objectives.some((objective) => objective.square === square),
  );
  const inZone = room.filter((square) => zone.includes(square));
  const free = nearestSquare(gridOf(scenario.board), model.at, inZone.length > 0 ? inZone : room);
  const arrives = model.arrives ?? (free === undefined ? 2 : null);
  if (arrives === 2 && scenario.turnLimit < 2) return null;
  const at = arrives === null ? (free ?? model.at) : model.at;
  const made = newUnit(scenario, { ...model, at, arrives });
  if (!made.ok) return null;
  const typeName = byId(scenario.ruleset.unitTypes, model.type).name;
  return {
    ...model,
    id: made.value.id,
    name: freeName(scenario, model.side, typeName),
    at,
    arrives,
  };
}

function describePlace({ at, arrives }: Placement): string {
  if (arrives === null) return `at ${at}`;
  return `arriving at ${at} ${arrives === 'called' ? 'when called' : `on turn ${arrives}`}`;
}

/** Between whole units, the newcomers share the shortfall. */
export function moreUnits(scenario: Scenario, { name, reach }: Force, like: Piece[]): Ladder {
  const model = like[0];
  if (!model) return [];
  const recruits: Placement[] = [];
  while (recruits.length < reach) {
    const unit = unitLike({ ...scenario, units: [...scenario.units, ...recruits] }, model.unit);
    if (!unit) break;
    recruits.push(unit);
  }
  const typeName = byId(scenario.ruleset.unitTypes, model.unit.type).name;
  const wholeUnits = count(recruits.length).map((at) => (at + 1) * model.sp);
  const sizes = new Set([...sizesUpTo(recruits.length * model.sp), ...wholeUnits]);
  return [...sizes]
    .sort((a, b) => a - b)
    .flatMap((size): Change[] => {
      const many = Math.ceil(size / model.sp);
      if (Math.floor(size / many) < model.least) return [];
      const added = recruits.slice(0, many).map((unit, at) => {
        const sp = Math.floor((size + many - 1 - at) / many);
        if (sp === model.sp && unit.sp === undefined) return { unit, words: describePlace(unit) };
        const words = `${describePlace(unit)} with ${strengthInWords(scenario, sp)}`;
        return { unit: { ...unit, sp: onCounter(scenario, sp) }, words };
      });
      // Reinforcements share a square, so several may be described alike.
      const places = listedBriefly(
        [...groupedBy(added, ({ words }) => words)].map(([words, { length }]) =>
          length > 1 && length < many ? `${length} ${words}` : words,
        ),
      );
      const text = `Give ${name} ${counted(many, 'more unit')} of ${typeName}, ${places}.`;
      const units = [...scenario.units, ...added.map(({ unit }) => unit)];
      return [{ kind: 'more', size, text, variation: { units } }];
    });
}

/** The scenario's units, with some at a new strength. At 0, a unit is left out. */
function atStrengths(scenario: Scenario, strengths: Map<Placement, number>): Placement[] {
  return scenario.units.flatMap((unit) => {
    const sp = strengths.get(unit);
    if (sp === undefined) return [unit];
    return sp === 0 ? [] : [{ ...unit, sp: onCounter(scenario, sp) }];
  });
}

/** Between whole units, the next in line starts weaker. Each command keeps a unit that starts on the board. */
export function fewerUnits(scenario: Scenario, { name, byType, reach }: Force): Ladder {
  const order = byType.flat();
  const commands = groupedBy(order, ({ unit }) => unit.command);
  const kept = [...commands.values()].map(
    (group) => group.findLast(({ unit }) => unit.arrives === null) ?? group.at(-1),
  );
  const spare = order.filter((piece) => !kept.includes(piece)).slice(0, reach);
  return spare.flatMap((_, at) => {
    const gone = spare.slice(0, at + 1);
    const next = spare[at + 1];
    const removal = `Take ${listedBriefly(gone.map(({ unit }) => unit.name))} away from ${name}`;
    const cuts = [0, ...sizesUpTo(next ? next.sp - next.least : 0)];
    return cuts.map((cut): Change => {
      const strengths = new Map(gone.map(({ unit }) => [unit, 0]));
      const weakened = next && cut > 0 ? { unit: next.unit, sp: next.sp - cut } : null;
      if (weakened) strengths.set(weakened.unit, weakened.sp);
      return {
        kind: 'fewer',
        size: sum(gone.map(({ sp }) => sp)) + cut,
        text: weakened
          ? `${removal}, and start ${weakened.unit.name} with ${strengthInWords(scenario, weakened.sp)}.`
          : `${removal}.`,
        variation: { units: atStrengths(scenario, strengths) },
      };
    });
  });
}

/** One unit goes down to half strength before the next is touched, so that few need changing. */
export function weakerUnits(scenario: Scenario, { name, byType, reach }: Force): Ladder {
  const pieces = byType
    .flat()
    .filter(({ sp, least }) => sp > least)
    .slice(0, 2 * reach);
  return sizesUpTo(sum(pieces.map(({ sp, least }) => sp - least))).map((size): Change => {
    const strengths = new Map<Placement, number>();
    let left = size;
    for (const { unit, sp, least } of pieces) {
      const cut = Math.min(left, sp - least);
      if (cut > 0) strengths.set(unit, sp - cut);
      left -= cut;
    }
    const groups = [...groupedBy([...strengths], ([, sp]) => sp)].map(
      ([sp, group]) =>
        `${listedBriefly(group.map(([unit]) => unit.name))} with ${strengthInWords(scenario, sp)}`,
    );
    const text = `Weaken ${name}: start ${groups.join('; ')}.`;
    return { kind: 'weaker', size, text, variation: { units: atStrengths(scenario, strengths) } };
  });
}

/** Up to a third of the units that start on the board become reinforcements. */
export function heldBack(scenario: Scenario, { name, byType }: Force, lastTurn: number): Ladder {
  const starters = byType.flat().flatMap(({ unit }) => (unit.arrives === null ? unit : []));
  const late = starters.slice(0, Math.round(starters.length / 3));
  const names = listedBriefly(late.map((unit) => unit.name));
  return sizesUpTo(late.length > 0 ? lastTurn - 1 : 0).map((size): Change => {
    const arrives = size + 1;
    const units = scenario.units.map((unit) => (late.includes(unit) ? { ...unit, arrives } : unit));
    const text = `Make ${name} wait until turn ${arrives} for ${names}.`;
    return { kind: 'arrival', size, text, variation: { units } };
  });
}
