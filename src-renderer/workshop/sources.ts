import { setAt } from '#shared/edit/paths';
import { checkRulesetDraft, type RulesetDraft } from '#shared/edit/rulesetDraft';
import type { ScenarioDraft } from '#shared/edit/scenario/draft';
import { rulesToEdit, withOwnRules } from '#shared/edit/scenario/ownRules';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { SPECIAL_LISTS } from '#shared/rules/specialRules';
import type { Path } from '#shared/rules/validate/findings';
import { memoize } from '#shared/util/memoize';
import type { Result } from '#shared/util/result';
import type { Draft } from '../session/draft.svelte';

/** The rules that the Workshop's editors work on. A ruleset's draft is one as it stands. */
export interface RulesSource {
  readonly value: RulesetDraft;
  readonly baseline: RulesetDraft;
  readonly checked: Result<Ruleset>;
  /** The ruleset that they only add to, where they are a scenario's or a campaign's own. */
  readonly usual?: Ruleset;
  /** What runs a procedure, where that is not said in the rules themselves. */
  useOf?(procedure: string): string;
  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing?: boolean): void;
  compareFromHere(): void;
}

const checkOnce = memoize(checkRulesetDraft);

/** A scenario's own rules, joined to its ruleset. Edits go to the scenario, and so to its history. */
export class OwnRulesSource implements RulesSource {
  constructor(readonly scenario: Draft<'scenario'>) {}

  get usual(): Ruleset {
    return this.scenario.value.ruleset;
  }

  get value(): RulesetDraft {
    return rulesToEdit(this.scenario.value);
  }

  get baseline(): RulesetDraft {
    return rulesToEdit(this.scenario.baseline);
  }

  get checked(): Result<Ruleset> {
    return checkOnce(this.value);
  }

  edit(path: Path, recipe: (rules: RulesetDraft) => void, typing = false): void {
    const next = withOwnRules(this.scenario.value, recipe);
    const take = (scenario: ScenarioDraft): void => {
      for (const part of [...SPECIAL_LISTS, 'victory', 'units'] as const)
        setAt(scenario, [part], next[part]);
    };
    this.scenario.edit(path, take, typing);
  }

  compareFromHere(): void {
    this.scenario.compareFromHere();
  }
}

export const ownRulesOf = memoize((scenario: Draft<'scenario'>) => new OwnRulesSource(scenario));
