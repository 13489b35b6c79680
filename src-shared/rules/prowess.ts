import type { Forecast } from '../combat/mechanic';
import { isProcedure, mechanicOf, settlesBothSides } from '../combat/mechanics';
import { strikeWith } from '../combat/procedure/strikes';
import { sum } from '../util/lists';
import { memoize, memoizePair } from '../util/memoize';
import { ATTACKER_ATTACK, DEFENDER_DEFENCE, type Input } from './formulas/inputs';
import { meanCost } from './harmCosts';
import { methodById, methodFor, type Ruleset } from './schema/ruleset';
import { ATTACK_RULES, type UnitType } from './schema/unitType';

// A procedure may read any stat, either way up, and may ignore Melee or Morale altogether. So under
// one, a type's values say little of its worth, and its odds against a typical unit are used instead.

/** The values that would fight as well under the standard tables. */
export interface Prowess {
  melee: number;
  shooting: number;
  bombard: number;
  /** How many times as long it lasts as a unit of the same SP with `USUAL_MORALE`. */
  toughness: number;
}

export const USUAL_MORALE = 4;

/**
 * On the standard tables, harm grows about as the square of a value. These are the values that cost
 * a target with the usual Morale 1 SP on average.
 */
const VALUE_FOR_ONE_SP = { melee: 6, shooting: 10, bombardment: 6.5 };
type Attack = keyof typeof VALUE_FOR_ONE_SP;

/** Keeps the price finite for a unit that the typical one cannot harm at all. */
const LEAST_HARM = 0.1;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}

/** Each value is the middle one of the types that have it. `null` where only tables settle fights. */
const typicalOf = memoize((ruleset: Ruleset): UnitType | null => {
  const { unitTypes, combat, stats } = ruleset;
  const [first] = unitTypes;
  const methods = [combat, ...unitTypes.map(({ tables }) => tables)]
    .flatMap((uses) => Object.values(uses))
    .map((id) => methodById(ruleset, id));
  if (!first || !methods.some(isProcedure)) return null;
  if (methods.some((method) => mechanicOf(method).parties)) return null;
  const fields = [
    ...(['sp', 'move', 'melee', 'morale', 'initiative'] as const),
    ...(['shooting', 'shootingRange', 'bombard', 'bombardRange'] as const),
  ];
  const values = fields.map((field) => {
    return [field, median(unitTypes.map((type) => type[field]).filter(Boolean))] as const;
  });
  const own = stats.map(({ id, default: usual }) => {
    return [id, median(unitTypes.map((type) => type.stats?.[id] ?? usual))] as const;
  });
  const plain = { id: '', longShot: null, traits: [], tables: {}, counters: {} };
  return { ...first, ...plain, ...Object.fromEntries(values), stats: Object.fromEntries(own) };
});

/** Half way out, where most shots are taken. */
function rangeOf(type: UnitType, attack: Attack): number {
  if (attack === 'melee') return 1;
  return Math.ceil((attack === 'shooting' ? type.shootingRange : type.bombardRange) / 2);
}

/** On open ground, at full strength. What has a weight of its own in the formula is left out. */
function valueOf(
  rules: Ruleset,
  type: UnitType,
  input: Input,
  attack: Attack,
  range: number,
): number {
  const { kind, id, usual } = input;
  const { longShot } = type;
  const start = (): number => rules.counters.find((one) => one.id === id)?.start ?? 0;
  // What belongs to its side or its commander says nothing of the type's own worth.
  if (input.of) return kind === 'counter' ? start() : usual;
  switch (kind) {
    case 'card':
      return usual;
    case 'pool':
      if (id === 'defence') return type.morale;
      return attack === 'shooting' && longShot && range > longShot.beyond
        ? longShot.shooting
        : type[ATTACK_RULES[attack].value];
    case 'builtIn':
      return id === 'level' ? 1 : Number(type[id as keyof UnitType]);
    case 'stat':
      return rules.points.stats?.[id] === undefined ? (type.stats?.[id] ?? usual) : usual;
    case 'fact':
      return { range, turn: 1, sp: type.sp, startSp: type.sp }[id] ?? 0;
    case 'counter':
      return type.counters?.[id] ?? start();
    case 'trait':
      return Number(type.traits.includes(id) && rules.points.traits[id] === undefined);
    case 'type':
      return Number(type.id === id);
    case 'marker':
      return 0;
  }
}

const NO_BLOW: Forecast = { outcomes: [], margin: 0 };

function oddsOf(rules: Ruleset, attacker: UnitType, defender: UnitType, attack: Attack): Forecast {
  if (attacker[ATTACK_RULES[attack].value] === 0) return NO_BLOW;
  const method = methodFor(rules, attacker, attack);
  const mechanic = mechanicOf(method);
  const range = rangeOf(attacker, attack);
  const values = [ATTACKER_ATTACK, DEFENDER_DEFENCE, ...mechanic.reads(method, rules)].map(
    (input) => {
      const type = input.role === 'defender' ? defender : attacker;
      return [input, valueOf(rules, type, input, attack, range)] as const;
    },
  );
  return mechanic.forecast(method, strikeWith(values), rules, 'quick');
}

/** What a type deals and takes in one fight of a kind, as attacker and defender by turns. */
function exchangeOf(
  rules: Ruleset,
  type: UnitType,
  foe: UnitType,
  attack: Attack,
): { dealt: number; taken: number } {
  const [ours, theirs] = [oddsOf(rules, type, foe, attack), oddsOf(rules, foe, type, attack)];
  const [dealt, taken] = [meanCost(ours, 'target', foe.sp), meanCost(theirs, 'target', type.sp)];
  if (attack !== 'melee') return { dealt, taken };
  // A unit strikes in every melee that it begins, and in the others only if a reply is allowed.
  const shareAgainst = (enemy: UnitType): number =>
    settlesBothSides(methodFor(rules, enemy, attack)) ? 0.5 : 1;
  const [ourShare, theirShare] = [shareAgainst(foe), shareAgainst(type)];
  return {
    dealt: ourShare * dealt + theirShare * meanCost(theirs, 'striker', foe.sp),
    taken: theirShare * taken + ourShare * meanCost(ours, 'striker', type.sp),
  };
}

/** `null` where a type's own values will do. */
export const prowessOf = memoizePair((rules: Ruleset, type: UnitType): Prowess | null => {
  const typical = typicalOf(rules);
  if (!typical) return null;
  const valueIn = (attack: Attack): number => {
    const { dealt } = exchangeOf(rules, type, typical, attack);
    return VALUE_FOR_ONE_SP[attack] * Math.sqrt(Math.max(0, dealt));
  };
  const takenBy = (one: UnitType): number => {
    const attacks = ['melee', 'shooting'] as const;
    return Math.max(0, sum(attacks.map((attack) => exchangeOf(rules, one, typical, attack).taken)));
  };
  const usual = takenBy(typical);
  return {
    melee: valueIn('melee'),
    shooting: valueIn('shooting'),
    bombard: valueIn('bombardment'),
    toughness: usual > 0 ? (usual * (1 + LEAST_HARM)) / (takenBy(type) + usual * LEAST_HARM) : 1,
  };
});
