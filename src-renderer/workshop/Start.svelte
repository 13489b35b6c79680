<script lang="ts">
  import { copyOfRuleset } from '#shared/edit/rulesetDraft';
  import { shippedRulesets } from '#shared/files/shipped';
  import type { Session } from '../session/session';

  const { session }: { session: Session<'battles' | 'rulesets' | 'commands'> } = $props();

  const starts = $derived.by(() => {
    const inPlay = session.battles.open?.battle.state;
    return [
      ...shippedRulesets().map((ruleset) => ({
        title: `Copy ${ruleset.name}`,
        text: ruleset.notes,
        run: () => session.rulesets.takeUp(copyOfRuleset(ruleset)),
      })),
      ...(inPlay ? [inPlay] : []).map(({ setting, ruleset }) => ({
        title: 'Take the rules of this battle',
        text: `${setting.name} is being fought under ${ruleset.name}. It changes only when you apply your copy.`,
        run: () => session.rulesets.takeUp(copyOfRuleset(ruleset)),
      })),
      {
        title: 'Open a ruleset file',
        text: 'One that you saved, finished or not, or that another author sent you.',
        run: () => session.commands.run('open'),
      },
    ];
  });
</script>

<ul class="plain">
  {#each starts as { title, text, run } (title)}
    <li>
      <button class="card stack pickable" onclick={run}>
        <strong>{title}</strong>
        <span class="muted">{text}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr));
    gap: 1rem;
    margin-top: 0.8rem;
  }

  button {
    align-items: flex-start;
    justify-content: flex-start;
    width: 100%;
    height: 100%;
  }

  strong {
    font: 600 1.3rem var(--serif);
  }
</style>
