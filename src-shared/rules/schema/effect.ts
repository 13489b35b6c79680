import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import {
  directionSchema,
  multiplyDirection,
  OTHERS,
  SIMPLE_DIRECTIONS,
  type Direction,
  type Others,
} from './direction';
import { id, whole, type NamedList } from './fields';

const squares = whole(1, LIMITS.largestBoard).default(1);

const directEffectSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('loss'), sp: whole(1, 999) }),
  z.strictObject({ kind: z.literal('marker'), marker: id }),
  /** Falls back and keeps its facing. */
  z.strictObject({ kind: z.literal('retire'), squares }),
  /** Falls back, then faces the way it went. */
  z.strictObject({ kind: z.literal('retreat'), squares }),
  z.strictObject({ kind: z.literal('eliminate') }),
  /** The unit is eliminated, and its opponent loses as many SP as it had. */
  z.strictObject({ kind: z.literal('exchange') }),
  /** Up to the SP that it started with. */
  z.strictObject({ kind: z.literal('regain'), sp: whole(1, 999) }),
  z.strictObject({ kind: z.literal('unmark'), marker: id }),
  z.strictObject({ kind: z.literal('counter'), counter: id, by: whole(-999, 999) }),
  /** Into the square that its enemy in a melee has left. */
  z.strictObject({ kind: z.literal('advance') }),
  z.strictObject({ kind: z.literal('fightAgain') }),
  ...directionSchema.options,
]);
export type DirectEffect = z.infer<typeof directEffectSchema>;

/** An effect on others, such as the unit's whole side, taken so many `times`. */
const passedOnSchema = z.strictObject({
  kind: z.literal('passedOn'),
  to: z.enum(Object.keys(OTHERS) as Others[]),
  effect: directEffectSchema,
  times: whole(1, LIMITS.counter).optional(),
});
export type PassedOn = z.infer<typeof passedOnSchema>;

/** An effect that needs no dice and no decision. */
const plainEffectSchema = z.discriminatedUnion('kind', [
  ...directEffectSchema.options,
  passedOnSchema,
]);
export type PlainEffect = z.infer<typeof plainEffectSchema>;

/** The options that a unit's owner picks one of. An empty one has no effect. */
export const optionsSchema = z.array(z.array(plainEffectSchema).max(10)).min(2).max(9);
export type ChoiceOptions = z.infer<typeof optionsSchema>;

export const effectSchema = z.discriminatedUnion('kind', [
  ...plainEffectSchema.options,
  z.strictObject({ kind: z.literal('choice'), options: optionsSchema }),
  /** The effect, as many times over as the dice show. */
  z.strictObject({
    kind: z.literal('rolled'),
    dice: z.string().max(200),
    effect: plainEffectSchema,
  }),
  /** The unit is the defender on another table or procedure. */
  z.strictObject({ kind: z.literal('rollOn'), on: id }),
]);
export type Effect = z.infer<typeof effectSchema>;

/** One that is not known until more dice are rolled. */
export type DicedEffect = Extract<Effect, { kind: 'rolled' | 'rollOn' }>;

export function isDiced(effect: Effect): effect is DicedEffect {
  return effect.kind === 'rolled' || effect.kind === 'rollOn';
}

export const effectsSchema = z.array(effectSchema).max(50);

/** The parts of a ruleset that effects name. */
export interface EffectNames {
  markers: NamedList;
  counters?: NamedList;
  tables?: NamedList;
  procedures?: NamedList;
  decks?: NamedList;
  moments?: readonly unknown[];
  /** What is being read is a cell of a table, and not a step. */
  inTable?: boolean;
  unitTypes?: NamedList;
  traits?: NamedList;
}

/** All that one roll does to one unit. An optional field is there only if it has something to say. */
export const harmSchema = z.strictObject({
  spLoss: z.int().min(0),
  markers: z.array(id),
  fallBack: z
    .strictObject({ kind: z.enum(['retire', 'retreat']), squares: z.int().min(1) })
    .nullable(),
  eliminated: z.boolean(),
  exchange: z.boolean(),
  spRegained: z.int().min(1).optional(),
  markersRemoved: z.array(id).optional(),
  /** The change to each, by its id. */
  counters: z.record(id, z.int()).optional(),
  advance: z.literal(true).optional(),
  fightAgain: z.literal(true).optional(),
  /** One entry for each choice that its owner owes. */
  choices: z.array(optionsSchema).optional(),
  directions: z
    .array(z.discriminatedUnion('kind', [...directionSchema.options, passedOnSchema]))
    .optional(),
});
export type Harm = z.infer<typeof harmSchema>;

export const NO_HARM: Harm = {
  spLoss: 0,
  markers: [],
  fallBack: null,
  eliminated: false,
  exchange: false,
};

function harmIn(effect: Effect): Partial<Harm> {
  switch (effect.kind) {
    case 'loss':
      return { spLoss: effect.sp };
    case 'marker':
      return { markers: [effect.marker] };
    case 'retire':
    case 'retreat':
      return { fallBack: { kind: effect.kind, squares: effect.squares } };
    case 'eliminate':
    case 'exchange':
      return { eliminated: true, exchange: effect.kind === 'exchange' };
    case 'regain':
      return { spRegained: effect.sp };
    case 'unmark':
      return { markersRemoved: [effect.marker] };
    case 'counter':
      return { counters: { [effect.counter]: effect.by } };
    case 'advance':
      return { advance: true };
    case 'fightAgain':
      return { fightAgain: true };
    case 'choice':
      return { choices: [effect.options] };
    case 'rolled':
    case 'rollOn':
      return {};
    default:
      return { directions: [effect] };
  }
}

type Directions = NonNullable<Harm['directions']>;

/** Extra moves add up, and what has no amount is told once. */
function joinDirections(first: Directions = [], second: Directions = []): Directions {
  const joined = [...first];
  for (const one of second) {
    const at = joined.findIndex(({ kind }) => kind === one.kind);
    const earlier = joined[at];
    if (one.kind === 'extraMoves' && earlier?.kind === 'extraMoves') {
      joined[at] = { ...one, moves: Math.min(LIMITS.counter, one.moves + earlier.moves) };
    } else if (!earlier || !(one.kind in SIMPLE_DIRECTIONS)) joined.push(one);
  }
  return joined.slice(0, LIMITS.repeats);
}

/** What the others suffer. */
export function harmPassedOn({ effect, times = 1 }: PassedOn): Harm {
  return multiplyHarm(sumEffects([effect]), times);
}

function union(first: readonly string[] = [], second: readonly string[] = []): string[] {
  return [...first, ...second.filter((one) => !first.includes(one))];
}

export function longerFallBack(
  first: Harm['fallBack'],
  second: Harm['fallBack'],
): Harm['fallBack'] {
  if (!first || !second) return first ?? second;
  const kind = first.kind === 'retreat' ? first.kind : second.kind;
  return { kind, squares: Math.max(first.squares, second.squares) };
}

/** Amounts add up, a marker comes once, the longest fall-back counts, and a Retreat absorbs a Retire. */
export function joinHarms(first: Harm, second: Partial<Harm>): Harm {
  const harm: Harm = {
    spLoss: first.spLoss + (second.spLoss ?? 0),
    markers: union(first.markers, second.markers),
    fallBack: longerFallBack(first.fallBack, second.fallBack ?? null),
    eliminated: first.eliminated || (second.eliminated ?? false),
    exchange: first.exchange || (second.exchange ?? false),
  };
  if (first.spRegained ?? second.spRegained) {
    harm.spRegained = (first.spRegained ?? 0) + (second.spRegained ?? 0);
  }
  if (first.markersRemoved ?? second.markersRemoved) {
    harm.markersRemoved = union(first.markersRemoved, second.markersRemoved);
  }
  if (first.counters ?? second.counters) {
    const counters = { ...first.counters };
    for (const [id, by] of Object.entries(second.counters ?? {}))
      counters[id] = (counters[id] ?? 0) + by;
    const changed = Object.entries(counters).filter(([, by]) => by !== 0);
    if (changed.length > 0) harm.counters = Object.fromEntries(changed);
  }
  if (first.advance ?? second.advance) harm.advance = true;
  if (first.fightAgain ?? second.fightAgain) harm.fightAgain = true;
  if (first.choices ?? second.choices) {
    harm.choices = [...(first.choices ?? []), ...(second.choices ?? [])].slice(0, LIMITS.repeats);
  }
  if (first.directions ?? second.directions) {
    harm.directions = joinDirections(first.directions, second.directions);
  }
  return harm;
}

/** A fall-back that is chosen adds to any other, since it would otherwise cost nothing. */
export function withChosen(harm: Harm, option: Harm): Harm {
  const joined = joinHarms(harm, option);
  if (joined.fallBack && harm.fallBack && option.fallBack) {
    const squares = harm.fallBack.squares + option.fallBack.squares;
    joined.fallBack = { kind: joined.fallBack.kind, squares };
  }
  return joined;
}

/** What some effects come to, leaving out those that wait on more dice. */
export function sumEffects(effects: readonly Effect[]): Harm {
  return effects.map(harmIn).reduce(joinHarms, NO_HARM);
}

/** Multiplies SP, squares, counters and choices. Below 1, nothing happens. */
export function multiplyHarm(harm: Harm, times: number): Harm {
  if (times <= 1) return times < 1 ? NO_HARM : harm;
  const { spLoss, fallBack, spRegained, counters, choices } = harm;
  const multiplied = { ...harm, spLoss: spLoss * times };
  if (fallBack) multiplied.fallBack = { kind: fallBack.kind, squares: fallBack.squares * times };
  if (spRegained) multiplied.spRegained = spRegained * times;
  if (counters) {
    multiplied.counters = Object.fromEntries(
      Object.entries(counters).map(([id, by]) => [id, by * times]),
    );
  }
  if (choices)
    multiplied.choices = new Array<ChoiceOptions[]>(Math.min(times, LIMITS.repeats))
      .fill(choices)
      .flat();
  if (harm.directions) {
    multiplied.directions = harm.directions.map((one) =>
      one.kind === 'passedOn'
        ? { ...one, times: Math.min(LIMITS.counter, (one.times ?? 1) * times) }
        : multiplyDirection(one, times),
    );
  }
  return multiplied;
}

/** Equal for two harms that do the same. Elimination hides all that would befall a survivor. */
export function harmKey(harm: Harm): string {
  const { spLoss, markers, fallBack, spRegained, markersRemoved, counters, choices } = harm;
  const counts =
    (counters ? Object.entries(counters).sort().join() : '') +
    (harm.directions ? JSON.stringify(harm.directions) : '');
  if (harm.eliminated) return `eliminated ${harm.exchange} ${counts}`;
  const usual = `${spLoss} ${markers.toSorted().join()} ${fallBack?.kind} ${fallBack?.squares}`;
  const chosen = choices
    ?.map((options) => JSON.stringify(options))
    .sort()
    .join();
  const rarer = [spRegained, markersRemoved?.toSorted(), harm.advance, harm.fightAgain, chosen];
  return `${usual} ${counts} ${rarer.join(' ')}`;
}

/** The SP that a unit with `sp` left loses to a harm, and to the one that its opponent takes. */
export function spLostTo(harm: Harm, sp: number, opposing: Harm, opposingSp: number): number {
  if (harm.eliminated) return sp;
  return Math.min(sp, harm.spLoss + (opposing.exchange ? opposingSp : 0));
}

export type StrengthWord = 'SP' | 'HP';

/** What a unit's counter counts, and how many of those make one SP. */
export interface Strength {
  word: StrengthWord;
  perSp: number;
}

export const IN_SP: Strength = { word: 'SP', perSp: 1 };

/** Where planned fire comes down. `deviates` calls for a roll on the deviation table. */
export const SHOTS = ['onTarget', 'deviates', 'short', 'long', 'left', 'right', 'lost'] as const;
export type Shot = (typeof SHOTS)[number];

/** `on target` for `onTarget`. */
export function describeShot(shot: Shot): string {
  return shot.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

export function directs({ directions }: Harm, kind: Direction['kind']): boolean {
  return directions?.some((one) => one.kind === kind) ?? false;
}
