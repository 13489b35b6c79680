// The rules by which a campaign's battles are fought, and those of the camp between them.
import {
  CAMPAIGN_LISTS,
  type Campaign,
  type CampaignBattle,
  type Carried,
} from '../rules/schema/campaign';
import type { Moment } from '../rules/schema/moment';
import type { Ruleset } from '../rules/schema/ruleset';
import type { Scenario, SpecialRules } from '../rules/schema/scenario';
import type { Counter } from '../rules/schema/values';
import { joinRules } from '../rules/specialRules';
import { startingStrength } from '../rules/strength';
import { valueAt } from '../rules/validate/findings';
import { byId } from '../util/lists';
import { memoize, memoizePair } from '../util/memoize';

/** What the recovery procedure can read of the last battle, as in `unit.won`. */
const DEEDS = {
  fought: ['Fought', '1 if it came on to the field in the last battle.'],
  won: ['Won', '1 if its side won the last battle.'],
  inflicted: ['Inflicted', 'The SP that it cost the enemy in the last battle.'],
  reformed: ['Reformed', '1 if it was destroyed in the last battle, and has formed again.'],
} as const;
export type Deed = keyof typeof DEEDS;

export const DEED_COUNTERS = Object.entries(DEEDS).map(
  ([id, [name, notes]]): Counter & { id: Deed } => ({
    id: id as Deed,
    name,
    of: 'unit',
    start: 0,
    notes,
  }),
);

/** The camp is laid out as a table of its own, so recovery is what happens as that one starts. */
export function recoveryMoments(procedure: string | null): Moment[] {
  return procedure === null ? [] : [{ at: 'battleStart', for: 'unit', procedure }];
}

/** A campaign's own lists, from a draft of any shape. */
export function ownLists(campaign: unknown): Record<string, unknown> {
  return Object.fromEntries(CAMPAIGN_LISTS.map((list) => [list, valueAt(campaign, [list])]));
}

export const campRules = memoize((campaign: Campaign): Ruleset =>
  joinRules(joinRules(campaign.ruleset, { counters: DEED_COUNTERS }), campaign),
);

const READS_DEED = new RegExp(`\\.(?:${Object.keys(DEEDS).join('|')})\\b`, 'i');

/** What the campaign adds to each battle: all but the procedures that can only run in camp. */
const addedToBattles = memoize((campaign: Campaign): SpecialRules => {
  const procedures = campaign.procedures?.filter(
    ({ id, steps }) => id !== campaign.recovery && !READS_DEED.test(JSON.stringify(steps)),
  );
  return joinRules({}, { ...ownLists(campaign), procedures });
});

export function battleRules(campaign: Campaign): Ruleset {
  return joinRules(campaign.ruleset, addedToBattles(campaign));
}

/** As its author laid it out, with every unit at full strength. */
export const scenarioOf = memoizePair((campaign: Campaign, battle: CampaignBattle): Scenario => {
  const { next: _next, absent: _absent, ...scenario } = battle;
  const [first, second] = scenario.sides;
  return {
    ...scenario,
    ...joinRules(addedToBattles(campaign), scenario),
    sides: [
      { ...first, ...campaign.sides[0] },
      { ...second, ...campaign.sides[1] },
    ],
    lesson: null,
    ruleset: campaign.ruleset,
  };
});

export function fullStrength({ ruleset }: Campaign, unit: Carried): number {
  return startingStrength(ruleset, byId(ruleset.unitTypes, unit.type));
}
