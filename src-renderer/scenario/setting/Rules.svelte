<script lang="ts">
  import { parseDocument } from '#shared/files/document';
  import { KINDS_WITH_RULES } from '#shared/files/kinds';
  import { shippedRulesets } from '#shared/files/shipped';
  import { SEQUENCE_KINDS, SEQUENCE_NAMES, rulesWithSequence } from '#shared/rules/schema/sequence';
  import { withoutOwnMoments } from '#shared/rules/specialRules';
  import { counted } from '#shared/util/words';
  import { chooseFile } from '../../session/files';
  import Problems from '../../ui/Problems.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { session } = $derived(editor);
  const { ruleset } = $derived(editor.scenario);

  async function adoptFile(): Promise<void> {
    const file = await chooseFile(session, 'use', (bytes) =>
      parseDocument(bytes, KINDS_WITH_RULES),
    );
    if (!file) return;
    // Another scenario's own rules were written for its units and its ground.
    const { document } = file;
    if (document.kind === 'battle') {
      const { ruleset: rules, setting } = document.battle.state;
      editor.adopt(withoutOwnMoments(rules, setting));
    } else editor.adopt((document.kind === 'scenario' ? document.scenario : document).ruleset);
  }

  const sources = $derived([
    ...(session.rulesets.open ? [session.rulesets.open.value] : []).map(({ name }) => ({
      title: 'The rules in the Workshop',
      text: `${name}, as they stand now.`,
      run: () => editor.workshop.take(),
    })),
    ...shippedRulesets().map((rules) => ({
      title: rules.name,
      text: rules.summary ?? rules.notes,
      run: () => editor.adopt(rules),
    })),
    {
      title: 'Rules from a file…',
      text: 'A ruleset, or the rules of another scenario or battle.',
      run: adoptFile,
    },
  ]);
</script>

<div class="page stack scrolls">
  <section class="card stack" aria-label="Rules in use">
    <div class="row spread">
      <h2 class="panel-title">{ruleset.name}</h2>
      <button onclick={() => editor.workshop.open()}>Change them in the Workshop</button>
    </div>
    <p>
      {counted(ruleset.unitTypes.length, 'unit type')} ·
      {counted(ruleset.tables.length, 'table')}
    </p>
    <p class="muted">
      The scenario carries its own copy of its rules. Change its tables, unit types or points
      formula in the Workshop, and you are offered the changes when you come back. Whatever is under
      Special rules stays, whichever rules it uses.
    </p>
    <Fields least={14}>
      <Select
        label="Turn sequence"
        value={ruleset.sequence.kind}
        choices={SEQUENCE_KINDS.map((value) => ({ value, label: SEQUENCE_NAMES[value] }))}
        onpick={(kind) => editor.root.at('ruleset').set(rulesWithSequence(ruleset, kind))}
      />
    </Fields>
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
  }

  h3 {
    margin-top: 0.6rem;
  }

  .source {
    display: grid;
    grid-template-columns: 15rem 1fr;
    gap: 1rem;
  }

  strong {
    font: 600 1.2rem var(--serif);
  }
</style>
