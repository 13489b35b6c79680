import { z } from 'zod';
import { LIMITS, poolLimit } from '../../util/limits';
import type { Result } from '../../util/result';
import { counted, quoted } from '../../util/words';
import { id } from '../schema/fields';
import type { Attack } from '../schema/modifier';
import { type Ruleset, rulesetSchema } from '../schema/ruleset';
import { tableSchema } from '../schema/table';
import { ATTACK_RULES } from '../schema/unitType';
import { chartFindings } from './chart';
import {
  type Field,
  type Findings,
  fieldsAt,
  tryParse,
  under,
  validField,
  validFields,
  valueAt,
} from './findings';
import { rulesetLimits } from './limits';
import { checkFieldedParties } from './party';
import { type Referent, checkReferences, checkUniqueIds } from './references';
import { checkWhole } from './shape';
import { checkShotTable, checkTable } from './table';

/** Every list in a ruleset whose items have ids, and every field of it that refers to them. */
export const RULESET_REFERENTS: Referent[] = [
  {
    list: 'tables',
    noun: 'table',
    usedAt: ['combat.*', 'unitTypes.*.tables.*', 'plannedFire.fallOfShot', 'plannedFire.deviation'],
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
    ],
  },
  {
    list: 'markers',
    noun: 'marker',
    usedAt: [
      'tables.*.rows.*.effects.*.marker',
      'tables.*.legend.*.attacker.*.marker',
      'tables.*.legend.*.defender.*.marker',
      'modifiers.*.when.*.marker',
      'switches.blocked.marker',
    ],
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
const [anyWhole, positive, someItems] = [z.int(), z.int().positive(), z.array(z.unknown()).min(1)];

function groupsTables(draft: unknown): unknown[] {
  return fieldsAt(draft, 'tables.*')
    .filter(({ value }) => valueAt(value, ['mechanic']) === 'groups')
    .map(({ value }) => valueAt(value, ['id']));
}

/** Only cancel and group rolls a value as so many dice. A look-up table takes any strength. */
export function* checkPool(ruleset: unknown, table: unknown, pool: Field<number>): Findings {
  const die = validField(ruleset, 'die', dieSchema);
  if (!die || pool.value <= poolLimit(die) || !groupsTables(ruleset).includes(table)) return;
  const message = `That is ${pool.value} dice. The limit for a pool of d${die} is ${poolLimit(die)}.`;
  yield { code: 'limit', message, path: pool.path };
}

function* checkDie(draft: unknown): Findings {
  const die = validField(draft, 'die', dieSchema);
  if (die === undefined) return;
  if (die > LIMITS.groupsFaces && groupsTables(draft).length > 0) {
    const message = `A d${die} is too large for a groups table. The limit is a d${LIMITS.groupsFaces}.`;
    yield { code: 'limit', message, path: ['die'] };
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
    const wanted = validField(draft, `plannedFire.${use}`, id);
    const found = fieldsAt(draft, 'tables.*').find(
      ({ value }) => valueAt(value, ['id']) === wanted,
    );
    const table = tryParse(tableSchema, found?.value)?.data;
    if (!found || !table) continue;
    if (table.mechanic === 'lookup') {
      yield* under(found.path, checkShotTable(table, use === 'fallOfShot'));
    } else {
      const message = `Planned fire needs a look-up table here, and ${quoted(table.name)} is not one.`;
      yield { code: 'bad-shot', message, path: ['plannedFire', use] };
    }
  }
}

function* checkCharts(draft: unknown): Findings {
  for (const { value, path } of fieldsAt(draft, 'charts.*'))
    yield* under(path, chartFindings(value));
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
  for (const { value, path } of fieldsAt(draft, 'tables.*')) yield* under(path, checkTable(value));
  for (const { value, path } of fieldsAt(draft, 'unitTypes.*')) {
    yield* under(path, checkUnitType(draft, value));
  }
  yield* checkFieldedParties(draft, 'unitTypes.*.party');
  yield* checkPlannedFire(draft);
}

/** Turns a draft into rules that can be played, or says all that is wrong with it. */
export function checkRuleset(draft: unknown): Result<Ruleset> {
  return checkWhole(rulesetSchema, draft, {
    limits: rulesetLimits(draft),
    sense: rulesetFindings(draft),
  });
}
