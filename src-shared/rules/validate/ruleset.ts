import { z } from 'zod';
import { MECHANICS, mechanicNamedIn, tableSchema } from '../../combat/mechanics';
import { checkShotTable, refuseShotTable } from '../../combat/shots';
import { poolLimit } from '../../util/limits';
import type { Result } from '../../util/result';
import { counted } from '../../util/words';
import { id } from '../schema/fields';
import type { Attack } from '../schema/modifier';
import { rulesetSchema, type Ruleset } from '../schema/ruleset';
import { ATTACK_RULES } from '../schema/unitType';
import { chartFindings } from './chart';
import { deckFindings } from './decks';
import {
  anyList,
  checkEach,
  checkReferences,
  checkUniqueIds,
  fieldsAt,
  itemWithId,
  tryParse,
  under,
  validField,
  validFields,
  valueAt,
  type Field,
  type Findings,
  type Referent,
} from './findings';
import { rulesetLimits } from './limits';
import { momentFindings } from './moments';
import { checkFieldedParties } from './party';
import { knownRules, procedureFindings } from './procedures';
import { checkWhole } from './shape';

/** Every place in a ruleset where a table may hold a list of effects. */
export const EFFECT_LISTS = [...new Set(MECHANICS.flatMap(({ table }) => table.effectsAt))].map(
  (pattern) => `tables.*.${pattern}`,
);

/** Every place where an effect may have this field, within a choice or a rolled amount too. */
export function inEffects(field: string): string[] {
  return EFFECT_LISTS.flatMap((list) =>
    ['', '.options.*.*', '.options.*.*.effect', '.effect', '.effect.effect'].map(
      (within) => `${list}.*${within}.${field}`,
    ),
  );
}

/** Where a table or a procedure will do. */
const METHODS_AT = [
  'combat.*',
  'unitTypes.*.tables.*',
  'moments.*.procedure',
  ...EFFECT_LISTS.map((list) => `${list}.*.on`),
];

/** Every list in a ruleset whose items have ids, and every field of it that refers to them by id. */
export const RULESET_REFERENTS: Referent[] = [
  {
    list: 'tables',
    noun: 'table',
    usedAt: [
      ...METHODS_AT,
      'plannedFire.fallOfShot',
      'plannedFire.deviation',
      'procedures.*.steps.*.table',
    ],
    shared: { list: 'procedures', noun: 'procedure', usedAt: METHODS_AT },
  },
  { list: 'procedures', noun: 'procedure', usedAt: [] },
  { list: 'stats', noun: 'stat', usedAt: [] },
  { list: 'dice', noun: 'die', usedAt: [] },
  {
    list: 'counters',
    noun: 'counter',
    usedAt: [...inEffects('counter'), 'orders.counter', 'procedures.*.steps.*.counter'],
    isOptional: true,
  },
  {
    list: 'decks',
    noun: 'deck',
    usedAt: ['procedures.*.steps.*.deck', 'sequence.stages.*.deck'],
    isOptional: true,
  },
  { list: 'charts', noun: 'chart', usedAt: ['sequence.chart'] },
  { list: 'modifiers', noun: 'modifier', usedAt: [] },
  { list: 'terrain', noun: 'terrain', usedAt: ['modifiers.*.when.*.terrain'] },
  {
    list: 'traits',
    noun: 'trait',
    usedAt: [
      'modifiers.*.when.*.trait',
      'terrain.*.closedTo.*',
      'unitTypes.*.traits.*',
      'plannedFire.trait',
      'movement.joins',
      'orders.commander',
      'decks.*.cards.*.trait',
    ],
  },
  {
    list: 'markers',
    noun: 'marker',
    usedAt: [...inEffects('marker'), 'modifiers.*.when.*.marker', 'switches.blocked.marker'],
  },
  { list: 'unitTypes', noun: 'unit type', usedAt: [] },
];

/** The attack on whose table each of a unit type's values is rolled. */
const ROLLED_ON: Record<string, Attack> = {
  melee: 'melee',
  shooting: 'shooting',
  'longShot.shooting': 'shooting',
  bombard: 'bombardment',
  morale: 'melee',
};

const { die: dieSchema } = rulesetSchema.shape;
// Made once: building a schema costs more than using it, and there are many unit types.
const [anyWhole, positive, someItems] = [z.int(), z.int().positive(), anyList.min(1)];

/** What is wrong between the fields of a table, whatever shape it is in. */
export function checkTable(draft: unknown): Findings {
  return mechanicNamedIn(draft)?.table.check(draft) ?? [];
}

/** A value has a limit only if the table with this id rolls it as so many dice. */
export function* checkPool(ruleset: unknown, table: unknown, pool: Field<number>): Findings {
  const die = validField(ruleset, 'die', dieSchema);
  if (!die || pool.value <= poolLimit(die)) return;
  if (!mechanicNamedIn(itemWithId(ruleset, 'tables', table)?.value)?.valuesAreDice) return;
  const message = `That is ${pool.value} dice. The limit for a pool of d${die} is ${poolLimit(die)}.`;
  yield { code: 'limit', message, path: pool.path };
}

function* checkDie(draft: unknown): Findings {
  const die = validField(draft, 'die', dieSchema);
  if (die === undefined) return;
  const tables = fieldsAt(draft, 'tables.*');
  for (const mechanic of new Set(tables.map(({ value }) => mechanicNamedIn(value)))) {
    const message = mechanic?.table.refuseDie(die);
    if (message) yield { code: 'limit', message, path: ['die'] };
  }
  for (const { value, path } of validFields(draft, 'rally.needs', z.int().gt(die))) {
    yield { code: 'bad-value', message: `A d${die} can never show ${value}.`, path };
  }
}

function* checkUnitType(draft: unknown, type: unknown): Findings {
  const levels = validField(draft, 'technology', someItems)?.length ?? Infinity;
  for (const { value, path } of validFields(type, 'level', anyWhole)) {
    if (value <= levels) continue;
    const named = counted(levels, 'level');
    const message = `There is no level ${value}: the ruleset names ${named} of technology.`;
    yield { code: 'bad-value', message, path };
  }
  for (const [field, attack] of Object.entries(ROLLED_ON)) {
    const { use } = ATTACK_RULES[attack];
    const table = valueAt(type, ['tables', use]) ?? valueAt(draft, ['combat', use]);
    for (const pool of validFields(type, field, anyWhole)) yield* checkPool(draft, table, pool);
  }
  for (const field of ['shooting', 'bombard']) {
    if ((valueAt(type, [`${field}Range`]) ?? 0) !== 0) continue;
    const value = validField(type, field, positive);
    if (value === undefined) continue;
    const message = `A ${field} value of ${value} needs a range of at least 1 square.`;
    yield { code: 'bad-value', message, path: [`${field}Range`] };
  }
}

function* checkPlannedFire(draft: unknown): Findings {
  for (const use of ['fallOfShot', 'deviation']) {
    const found = itemWithId(draft, 'tables', validField(draft, `plannedFire.${use}`, id));
    const table = tryParse(tableSchema, found?.value)?.data;
    if (!found || !table) continue;
    const message = refuseShotTable(table);
    if (message) yield { code: 'bad-shot', message, path: ['plannedFire', use] };
    else yield* under(found.path, checkShotTable(table, use === 'fallOfShot'));
  }
}

function* checkCharts(draft: unknown): Findings {
  yield* checkEach(draft, 'charts.*', chartFindings);
  if (valueAt(draft, ['charts']) !== undefined) return;
  for (const { path } of validFields(draft, 'sequence.chart', id)) {
    yield { code: 'unknown-id', message: 'The ruleset has no charts. Add one to "charts".', path };
  }
}

/** What is wrong between the fields of a ruleset, whatever shape it is in. */
export function* rulesetFindings(draft: unknown): Findings {
  for (const referent of RULESET_REFERENTS) {
    yield* checkUniqueIds(draft, referent);
    yield* checkReferences(draft, referent);
  }
  yield* checkDie(draft);
  yield* checkCharts(draft);
  yield* checkEach(draft, 'tables.*', checkTable);
  yield* checkEach(draft, 'unitTypes.*', (type) => checkUnitType(draft, type));
  yield* checkFieldedParties(draft, 'unitTypes.*.party');
  yield* checkPlannedFire(draft);
  const rules = knownRules(draft);
  yield* procedureFindings(draft, rules);
  yield* momentFindings(draft, rules);
  yield* deckFindings(draft, rules);
}

/** Turns a draft into rules that can be played, or says all that is wrong with it. */
export function checkRuleset(draft: unknown): Result<Ruleset> {
  return checkWhole(rulesetSchema, draft, rulesetFindings(draft), rulesetLimits(draft));
}
