import type { z } from 'zod';
import { modifierSchema, type Condition } from '../rules/schema/modifier';
import { markerSchema, terrainSchema, traitSchema, type Ruleset } from '../rules/schema/ruleset';
import { unitTypeSchema } from '../rules/schema/unitType';
import { counterSchema, namedDieSchema, statSchema } from '../rules/schema/values';
import type { RulesetDraft } from './rulesetDraft';

/** Through the schema, so that a field added to the model arrives with its default. */
export function blank<Schema extends z.ZodType>(
  schema: Schema,
  fields: z.input<Schema>,
): z.output<Schema> {
  return schema.parse(fields);
}

type List =
  | 'modifiers'
  | 'terrain'
  | 'traits'
  | 'markers'
  | 'unitTypes'
  | 'stats'
  | 'dice'
  | 'counters';

/** What Add starts from. Each is valid as it stands. */
export const BLANKS: { [Key in List]: Ruleset[Key][number] } = {
  modifiers: blank(modifierSchema, {
    id: 'modifier',
    label: 'New modifier',
    pool: 'attack',
    amount: 1,
    when: [{ test: 'moved' }],
  }),
  terrain: blank(terrainSchema, { id: 'terrain', name: 'New terrain', look: 'open' }),
  traits: blank(traitSchema, { id: 'trait', name: 'New trait' }),
  markers: blank(markerSchema, { id: 'marker', name: 'New marker', symbol: 'M', clears: 'rally' }),
  stats: blank(statSchema, { id: 'stat', name: 'New stat' }),
  dice: blank(namedDieSchema, {
    id: 'die',
    name: 'New die',
    faces: ['Hit', 'Hit', 'Miss', 'Miss', 'Miss', 'Miss'],
  }),
  counters: blank(counterSchema, { id: 'counter', name: 'New counter', start: 3 }),
  unitTypes: blank(unitTypeSchema, {
    id: 'unit-type',
    name: 'New unit type',
    figure: 'spearmen',
    level: 1,
    sp: 6,
    move: 2,
    melee: 5,
    morale: 4,
    initiative: 2,
  }),
};

/** A marker's symbol, until its author chooses one. */
export function symbolFor([initial = BLANKS.markers.symbol]: string): string {
  return initial.toUpperCase();
}

export function blankCondition(test: Condition['test'], draft: RulesetDraft): Condition {
  const about = { who: 'self', not: false } as const;
  switch (test) {
    case 'attack':
      return { test, kinds: ['melee'], not: false };
    case 'aspect':
      return { test, arcs: ['flank'], ...about };
    case 'terrain':
      return { test, terrain: draft.terrain[0]?.id ?? '', ...about };
    case 'marker':
      return { test, marker: draft.markers.at(-1)?.id ?? '', ...about };
    case 'trait':
    case 'friendAdjacent':
      return { test, trait: draft.traits.at(-1)?.id ?? '', ...about };
    case 'observed':
    case 'rangedIn':
    case 'byHand':
      return { test, not: false };
    case 'neighbours':
      return { test, count: 'friendsBeside', ...about };
    case 'formula':
      return { test, formula: 'range > 2', not: false };
    default:
      return { test, ...about };
  }
}
