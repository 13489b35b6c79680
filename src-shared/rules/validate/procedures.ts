import { z } from 'zod';
import { readCell } from '../../combat/cells';
import { tableSchema, type Method, type Table } from '../../combat/mechanics';
import {
  checkEffects,
  checkFormula,
  checkSteps,
  type KnownRules,
} from '../../combat/procedure/checks';
import { stepSchema } from '../../combat/procedure/schema';
import { LIMITS } from '../../util/limits';
import { getOrCompute } from '../../util/memoize';
import { didYouMean } from '../../util/nearest';
import { listed, quoted } from '../../util/words';
import { BUILT_IN_STATS, modifierScope, statNamed, type FormulaNames } from '../formulas/inputs';
import { deckSchema, type Deck } from '../schema/deck';
import { POOLS } from '../schema/modifier';
import { formulaSchema, namedDieSchema } from '../schema/values';
import {
  checkEach,
  fieldsAt,
  itemWithId,
  tryParse,
  under,
  validField,
  validFields,
  type Findings,
} from './findings';
import { Circles, ledToBy } from './furtherRolls';

// What is wrong with a ruleset's procedures, and with its other formulas and stats.

const named = z.object({ id: z.string(), name: z.string() });
const tableName = named.extend({ mechanic: z.string() });
const statName = named.extend({ default: z.union([z.number(), z.string()]).catch(0) });

const NO_DECK: Omit<Deck, 'id' | 'name'> = {
  cards: [],
  commands: 0,
  of: 'game',
  reshuffle: 'empty',
  hand: 0,
  notes: '',
};

/** Whatever has an id and a name in a draft of any shape, for reading its formulas and effects. */
export function knownRules(draft: unknown): KnownRules<Table> {
  const all = <T>(list: string, schema: z.ZodType<T>): T[] =>
    validFields(draft, `${list}.*`, schema).map(({ value }) => value);
  const sound = new Map<string, Table | null>();
  const soundTable = (id: string): Table | null =>
    getOrCompute(
      sound,
      id,
      () => tryParse(tableSchema, itemWithId(draft, 'tables', id)?.value)?.data ?? null,
    );
  return {
    die: validField(draft, 'die', z.int().min(2).max(LIMITS.dieFaces)) ?? 6,
    markers: all('markers', named),
    traits: all('traits', named),
    unitTypes: all('unitTypes', named),
    counters: all('counters', named),
    stats: all('stats', statName),
    tables: all('tables', tableName),
    dice: fieldsAt(draft, 'dice.*').flatMap(({ value }) => {
      const name = named.safeParse(value).data;
      return (
        namedDieSchema.safeParse(value).data ?? (name ? { ...name, faces: [1], notes: '' } : [])
      );
    }),
    moments: fieldsAt(draft, 'moments.*'),
    decks: fieldsAt(draft, 'decks.*').flatMap(({ value }) => {
      const name = named.safeParse(value).data;
      return deckSchema.safeParse(value).data ?? (name ? { ...NO_DECK, ...name } : []);
    }),
    procedures: fieldsAt(draft, 'procedures.*').flatMap(({ value }) => {
      const name = named.safeParse(value).data;
      const steps = validFields(value, 'steps.*', stepSchema).map((step) => step.value);
      return name ? { ...name, steps, reply: 'none', notes: '' } : [];
    }),
    soundTable,
  };
}

function* checkFurtherRolls(draft: unknown, rules: KnownRules<Table>): Findings {
  const methodFor = (id: string): Method | null =>
    rules.soundTable(id) ?? rules.procedures?.find((one) => one.id === id) ?? null;
  const circles = new Circles(methodFor, rules);
  for (const { value: step, path } of validFields(draft, 'procedures.*.steps.*', stepSchema)) {
    const message = ledToBy(step, rules)
      .map((id) => circles.from(id))
      .find(Boolean);
    if (message)
      yield {
        code: 'cycle',
        message,
        path: [...path, step.do === 'apply' ? 'effect' : step.do === 'draw' ? 'deck' : 'table'],
      };
  }
}

function* checkModifiers(draft: unknown, rules: FormulaNames): Findings {
  for (const { value, path } of validFields(draft, 'modifiers.*.pool', z.string())) {
    if (POOLS.some((pool) => pool === value) || statNamed(rules, value)) continue;
    const known = [
      ...POOLS,
      ...Object.keys(BUILT_IN_STATS),
      ...(rules.stats ?? []).map(({ id }) => id),
    ];
    const advice =
      didYouMean(value, known) || ` It can be ${listed(POOLS, 'or')}, or the id of a stat.`;
    yield {
      code: 'unknown-id',
      message: `There is no pool or stat called ${quoted(value)}.${advice}`,
      path,
    };
  }
  for (const field of validFields(draft, 'modifiers.*.when.*.formula', formulaSchema)) {
    yield* checkFormula(field, modifierScope(rules));
  }
}

/** Each record whose keys are ids, with the list that they come from. */
export const KEYED_BY_ID = [
  { at: 'unitTypes.*.stats', list: 'stats', noun: 'stat' },
  { at: 'unitTypes.*.counters', list: 'counters', noun: 'counter' },
  { at: 'terrain.*.costFor', list: 'traits', noun: 'trait' },
  { at: 'points.stats', list: 'stats', noun: 'stat' },
] as const;

function* checkKeys(draft: unknown, rules: KnownRules): Findings {
  for (const { at, list, noun } of KEYED_BY_ID) {
    const ids = rules[list]?.map(({ id }) => id) ?? [];
    for (const { path } of fieldsAt(draft, `${at}.*`)) {
      const key = String(path.at(-1));
      if (ids.includes(key)) continue;
      yield {
        code: 'unknown-id',
        message: `There is no ${noun} with the id ${quoted(key)}.${didYouMean(key, ids)}`,
        path,
      };
    }
  }
}

/** A unit that was told to fall back again would be blocked again, for ever. */
function* checkPenalty(effect: string, rules: KnownRules): Findings {
  yield* checkEffects(effect, rules);
  const { defender = [] } = readCell([], effect, rules) ?? {};
  const plain = defender.flatMap((one) =>
    one.kind === 'choice' ? one.options.flat() : one.kind === 'rolled' ? one.effect : one,
  );
  if (!plain.some(({ kind }) => kind === 'retire' || kind === 'retreat')) return;
  yield {
    code: 'bad-value',
    message: 'A unit that is blocked cannot fall back.',
    path: ['effect'],
  };
}

export function* procedureFindings(draft: unknown, rules = knownRules(draft)): Findings {
  yield* checkKeys(draft, rules);
  yield* checkModifiers(draft, rules);
  yield* checkEach(draft, 'procedures.*', (procedure) => checkSteps(procedure, rules));
  yield* checkFurtherRolls(draft, rules);
  const penalty = validField(draft, 'switches.blocked.effect', z.string());
  if (penalty !== undefined) yield* under(['switches', 'blocked'], checkPenalty(penalty, rules));
}
