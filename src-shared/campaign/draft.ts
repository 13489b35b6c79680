// A campaign in its editor.
import { z } from 'zod';
import { explainTypedEffects } from '../edit/rulesetDraft';
import {
  campaignBattleSchema,
  campaignSchema,
  carriedSchema,
  endingSchema,
  MOST_BATTLES,
  type Campaign,
} from '../rules/schema/campaign';
import { looseSchema } from '../rules/schema/loose';
import { joinRules } from '../rules/specialRules';
import { LIMITS } from '../util/limits';
import { failAll, type Result } from '../util/result';
import { checkCampaign } from './check';
import { DEED_COUNTERS } from './rules';

const { shape } = campaignSchema;
const name = z.string();
const side = z.strictObject({ name });

/** Only what is typed may be half done. Each battle's scenario stays fit to be drawn. */
export const campaignDraftSchema = campaignSchema.extend({
  name,
  sides: z.tuple([side, side]),
  units: z.array(carriedSchema.extend({ name })).max(LIMITS.units),
  cadre: z.union([z.number(), z.string()]).default(0),
  procedures: looseSchema(shape.procedures.unwrap()).optional(),
  tables: looseSchema(shape.tables.unwrap()).optional(),
  counters: looseSchema(shape.counters.unwrap()).optional(),
  markers: looseSchema(shape.markers.unwrap()).optional(),
  modifiers: looseSchema(shape.modifiers.unwrap()).optional(),
  battles: z.array(campaignBattleSchema.extend({ name })).min(1).max(MOST_BATTLES),
  endings: z.array(endingSchema.extend({ name })).min(1).max(MOST_BATTLES),
});

/** May be invalid, and can still be saved. */
export type CampaignDraft = z.infer<typeof campaignDraftSchema>;
export type BattleDraft = CampaignDraft['battles'][number];

export function checkCampaignDraft(draft: CampaignDraft): Result<Campaign> {
  const checked = checkCampaign(draft);
  if (checked.ok) return checked;
  const rules = joinRules(joinRules(draft.ruleset, { counters: DEED_COUNTERS }), draft);
  return failAll(explainTypedEffects(draft, checked.problems, rules));
}

export function copyOfCampaign(campaign: Campaign): CampaignDraft {
  const id = `my-${campaign.id}`.slice(0, 80);
  return { ...campaign, id, name: `${campaign.name.slice(0, 190)} (my copy)` };
}
