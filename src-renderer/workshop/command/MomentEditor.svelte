<!-- A moment, with the steps or the table that it runs. -->
<script lang="ts">
  import type { Procedure } from '#shared/combat/procedure/schema';
  import { nameOf } from '#shared/edit/items';
  import type { MomentDraft } from '#shared/edit/rulesetDraft';
  import { usesOf } from '#shared/edit/uses';
  import { type Path, valueAt } from '#shared/rules/validate/findings';
  import { listed } from '#shared/util/words';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import NameField from '../NameField.svelte';
  import type { Study } from '../analysis/study';
  import StepList from '../procedures/StepList.svelte';
  import { editorFor } from '../tables/editors';
  import type { Workshop } from '../workshop.svelte';
  import MomentWords from './MomentWords.svelte';

  interface Props {
    workshop: Workshop;
    moment: Slot<MomentDraft>;
    study: Study<Procedure> | null;
  }

  const { workshop, moment, study }: Props = $props();
  const { root, rules } = $derived(workshop);
  const id = $derived(moment.value.procedure);
  const procedure = $derived(
    root
      .at('procedures')
      .items()
      .find(({ value }) => value.id === id),
  );
  const table = $derived(
    root
      .at('tables')
      .items()
      .find(({ value }) => value.id === id),
  );

  /** Whatever else an edit here would change. */
  const others = $derived(
    usesOf(
      { ...rules, moments: rules.moments.filter((one) => one !== moment.value) },
      table ? 'tables' : 'procedures',
      id,
    ),
  );

  /** The parts of the rules that go with it, each of which has a page of its own. */
  const related = $derived.by(() => {
    const steps = procedure?.value.steps ?? [];
    const links = (
      list: 'decks' | 'tables',
      field: 'deck' | 'table',
    ): { name: string; path: Path }[] =>
      [...rules[list].entries()]
        .filter(([, item]) => steps.some((step) => valueAt(step, [field]) === item.id))
        .map(([at, item]) => ({ name: nameOf(item), path: [list, at] }));
    return [...links('decks', 'deck'), ...links('tables', 'table')];
  });
</script>

{#key id}
  {#if procedure}
    <NameField
      {workshop}
      list="procedures"
      of={procedure}
      hint="The log and the sheet call it this."
    />
  {:else if table}
    <NameField {workshop} list="tables" of={table} hint="The log and the sheet call it this." />
  {/if}
{/key}
<MomentWords {workshop} {moment} />
{#key id}
  {#if procedure}
    <StepList {workshop} {procedure} {study} />
    {#if related.length > 0}
      <p class="row wrap">
        {#each related as { name, path } (path.join())}
          <button onclick={() => workshop.reveal(path)}>Edit {name}</button>
        {/each}
      </p>
    {/if}
    <TextField label="Notes" of={procedure.at('notes')} lines={2} />
  {:else if table}
    {const { Editor } = $derived(editorFor(table.value.mechanic))}
    <Editor {workshop} of={table} />
  {/if}
{/key}
{#if others.length > 0}<p class="muted">Also used by {listed(others)}.</p>{/if}
