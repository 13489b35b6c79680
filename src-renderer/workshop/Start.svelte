<script lang="ts">
  import { copyOfRuleset } from '#shared/edit/rulesetDraft';
  import { shippedRulesets } from '#shared/files/shipped';
  import { withoutOwnMoments } from '#shared/rules/specialRules';
  import type { Session } from '../session/session';
  import StartCards from './StartCards.svelte';

  const { session }: { session: Session<'battles' | 'rulesets' | 'commands'> } = $props();

  const starts = $derived.by(() => {
    const inPlay = session.battles.open?.battle.state;
    return [
      ...shippedRulesets().map((ruleset) => ({
        title: `Copy ${ruleset.name}`,
        text: ruleset.summary ?? ruleset.notes,
        run: () => session.rulesets.takeUp(copyOfRuleset(ruleset)),
      })),
      ...(inPlay ? [inPlay] : []).map(({ setting, ruleset }) => ({
        title: 'Take the rules of this battle',
        text: `${setting.name} is being fought under ${ruleset.name}. It changes only when you apply your copy.`,
        run: () => session.rulesets.takeUp(copyOfRuleset(withoutOwnMoments(ruleset, setting))),
      })),
      {
        title: 'Open a ruleset file',
        text: 'One that you saved, finished or not, or that another author sent you.',
        run: () => session.commands.run('open'),
      },
    ];
  });
</script>

<StartCards {starts} compact />
