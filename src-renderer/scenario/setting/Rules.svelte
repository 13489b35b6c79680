<script lang="ts">
  import { checkRulesetDraft, copyOfRuleset } from '#shared/edit/rulesetDraft';
  import { underRules } from '#shared/edit/scenario/rules';
  import { shippedRulesets } from '#shared/files/shipped';
  import type { Ruleset } from '#shared/model/ruleset';
  import { SEQUENCE_NAMES } from '#shared/model/sequence';
  import { counted, listed } from '#shared/text/words';
  import Problems from '../../ui/Problems.svelte';
  import type { Editor } from '../editor.svelte';
  import { chooseRules } from '../files';

  const { editor }: { editor: Editor } = $props();
  const { session } = $derived(editor);
  const { ruleset } = $derived(editor.scenario);

  function adopt(rules: Ruleset | null): void {
    if (!rules) return;
    const { scenario, carried } = underRules(editor.scenario, rules);
    editor.become(['ruleset'], scenario);
    const title = `The scenario now uses ${rules.name}`;
    if (carried.length === 0) return session.messages.say(title);
    session.messages.report(title, [], `They lacked ${listed(carried)}, now added to this copy.`);
  }

  function adoptWorkshop(): void {
    const checked = session.rules && checkRulesetDraft(session.rules.value);
    if (checked?.ok) adopt(checked.value);
    else if (checked) session.messages.report('Mend them in the Workshop first', checked.problems);
  }

  const sources = $derived([
    ...(session.rules ? [session.rules.value] : []).map(({ name }) => ({
      title: 'The rules in the Workshop',
      text: `${name}, as they stand now.`,
      run: adoptWorkshop,
    })),
    ...shippedRulesets().map((rules) => ({
      title: rules.name,
      text: rules.notes,
      run: () => adopt(rules),
    })),
    {
      title: 'Rules from a file…',
      text: 'A ruleset, or the rules of another scenario or battle.',
      run: async () => adopt(await chooseRules(session)),
    },
  ]);
</script>

<div class="page stack">
  <section class="card stack" aria-label="Rules in use">
    <div class="row spread">
      <h2>{ruleset.name}</h2>
      <button onclick={() => session.editRules(copyOfRuleset(ruleset))}>
        Change them in the Workshop
      </button>
    </div>
    <p>
      {SEQUENCE_NAMES[ruleset.sequence.kind]} · {counted(ruleset.unitTypes.length, 'unit type')} ·
      {counted(ruleset.tables.length, 'table')}
    </p>
    <p class="muted">
      The scenario carries its own copy of its rules. After changing them in the Workshop, come back
      and take them from there.
    </p>
    <div class="error"><Problems problems={editor.root.at('ruleset').problems} /></div>
  </section>
  <h3 class="eyebrow">Use instead</h3>
  {#each sources as { title, text, run }, index (index)}
    <button class="card source" onclick={run}>
      <strong>{title}</strong>
      <span class="muted">{text}</span>
    </button>
  {/each}
</div>

<style>
  .page {
    padding: 0.9rem max(1rem, 50vw - 29rem);
    overflow: auto;
  }

  h2 {
    font-size: 1.7rem;
  }

  h3 {
    margin-top: 0.6rem;
  }

  .source {
    display: grid;
    grid-template-columns: 15rem 1fr;
    gap: 1rem;
    text-align: left;
  }

  strong {
    font: 600 1.2rem var(--serif);
  }
</style>
