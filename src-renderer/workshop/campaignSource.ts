import type { CampaignDraft } from '#shared/campaign/draft';
import { DEED_COUNTERS, recoveryMoments } from '#shared/campaign/rules';
import { setAt } from '#shared/edit/paths';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import { rulesToEdit, withOwnRules, type WithOwnRules } from '#shared/edit/scenario/ownRules';
import { CAMPAIGN_LISTS } from '#shared/rules/schema/campaign';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { joinRules } from '#shared/rules/specialRules';
import type { Path } from '#shared/rules/validate/findings';
import { getOrCompute, memoize } from '#shared/util/memoize';
import type { Result } from '#shared/util/result';
import type { Draft } from '../session/draft.svelte';
import type { RulesSource } from './sources';

const checkOnce = memoize(checkRulesetDraft);
const campsOf = memoize<Ruleset, Map<string | null, Ruleset>>(() => new Map());

/** With the deeds that recovery can read, and the moment that has it speak of `unit`. */
export const asOwnRules = memoize((campaign: CampaignDraft): WithOwnRules => {
  const { ruleset, recovery } = campaign;
  const more = { counters: DEED_COUNTERS, moments: recoveryMoments(recovery) };
  const camp = getOrCompute(campsOf(ruleset), recovery, () => joinRules(ruleset, more));
  return { ...campaign, ruleset: camp, units: [] };
});

/** A campaign's own rules, joined to its ruleset. Edits go to the campaign, and so to its history. */
class CampaignSource implements RulesSource {
  constructor(private readonly campaign: Draft<'campaign'>) {}

  get usual(): Ruleset {
    return asOwnRules(this.campaign.value).ruleset;
  }

  get value(): RulesetDraft {
    return rulesToEdit(asOwnRules(this.campaign.value));
  }

  get baseline(): RulesetDraft {
    return rulesToEdit(asOwnRules(this.campaign.baseline));
  }

  get checked(): Result<Ruleset> {
    return checkOnce(this.value);
  }

  useOf(procedure: string): string {
    return procedure === this.campaign.value.recovery
      ? 'Each unit rolls on it between battles. It can read unit.won, unit.fought, unit.inflicted and unit.reformed.'
      : 'Choose it under Units, or name it in an effect, after Roll on.';
  }

  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing = false): void {
    const next = withOwnRules(asOwnRules(this.campaign.value), recipe);
    const { procedures, tables } = rulesToEdit(next);
    const take = (campaign: CampaignDraft): void => {
      for (const list of CAMPAIGN_LISTS) setAt(campaign, [list], next[list]);
      if (![...procedures, ...tables].some(({ id }) => id === campaign.recovery))
        campaign.recovery = null;
    };
    this.campaign.edit(path, take, typing);
  }

  compareFromHere(): void {
    this.campaign.compareFromHere();
  }
}

export const campaignRulesOf = memoize(
  (campaign: Draft<'campaign'>): RulesSource => new CampaignSource(campaign),
);
