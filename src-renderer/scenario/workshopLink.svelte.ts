import type { Earlier } from '#shared/edit/fitRules';
import { type RulesetDraft, copyOfRuleset } from '#shared/edit/rulesetDraft';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import type { Draft } from '../session/draft.svelte';
import type { Session } from '../session/session';

interface Link {
  draft: Draft<'ruleset'>;
  /** Its value when the host last took it or left it. */
  seen: RulesetDraft;
  /** The scenario's rules at that time. */
  ours: Ruleset;
}

interface Owner {
  session: Session<'messages' | 'rulesets'>;
  scenario: { ruleset: Ruleset };
  adopt: (rules: Ruleset, earlier: Earlier) => void;
}

/** Ties a scenario's rules to their copy in the Workshop, so that no change there is forgotten. */
export class WorkshopLink {
  #link = $state.raw<Link | null>(null);
  readonly #owner: Owner;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  get #live(): Link | null {
    return this.#link?.draft === this.#owner.session.rulesets.open ? this.#link : null;
  }

  /** Whether the Workshop has changes that the host has neither taken nor turned down. */
  get isAhead(): boolean {
    const link = this.#live;
    return link !== null && link.draft.value !== link.seen;
  }

  async open(): Promise<void> {
    const { session, scenario } = this.#owner;
    if (this.#live?.ours === scenario.ruleset) return session.rulesets.show();
    if (await session.rulesets.takeUp(copyOfRuleset(scenario.ruleset))) this.catchUp();
  }

  take(): void {
    const { rulesets, messages } = this.#owner.session;
    const rules = rulesets.open;
    if (!rules) return;
    const { checked } = rules;
    if (!checked.ok) return messages.report('Mend them in the Workshop first', checked.problems);
    this.#owner.adopt(checked.value, rules.baseline);
    this.catchUp();
  }

  catchUp(): void {
    const { session, scenario } = this.#owner;
    const draft = session.rulesets.open;
    this.#link = draft && { draft, seen: draft.value, ours: scenario.ruleset };
  }
}
