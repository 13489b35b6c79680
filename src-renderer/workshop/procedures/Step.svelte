<!-- One step as a sentence, with the menu that adds to it. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { type Snippet, tick } from 'svelte';
  import type { StepDraft } from '#shared/edit/rulesetDraft';
  import type { FormulaSource } from '#shared/rules/schema/values';
  import Menu from '../../ui/Menu.svelte';
  import Sentence from '../../ui/form/Sentence.svelte';
  import { type Command, Slot } from '../../ui/form/slot';
  import Formula from './Formula.svelte';
  import StepWords from './StepWords.svelte';
  import { type ClauseField, type StepContext, clausesOf, sampleCondition } from './stepContext';

  interface Props {
    context: StepContext;
    step: Slot<StepDraft>;
    commands: Command[];
    /** More tools. */
    children: Snippet;
  }

  const { context, step, commands, children }: Props = $props();
  const id = $props.id();
  /** The clause that has the focus, which stays on show while it is empty. */
  let open = $state<ClauseField>();

  const clauses = $derived(
    clausesOf(step.value).map((clause) => {
      const values = step.value as Partial<Record<ClauseField, FormulaSource>>;
      return { ...clause, of: new Slot(step.form, step.path, values).at(clause.field) };
    }),
  );

  async function show(field: ClauseField): Promise<void> {
    open = field;
    await tick();
    document.getElementById(`${id}-${field}`)?.querySelector('textarea')?.focus();
  }

  const additions = $derived(
    clauses.map(({ field, label, add, of }) =>
      of.value === undefined
        ? { label: `${add}…`, run: () => show(field) }
        : { label: `Take away “${label}”`, run: () => of.remove() },
    ),
  );
</script>

<Sentence>
  {#key step.value.do}<StepWords {context} {step} />{/key}
  {#each clauses as { field, lead, label, of } (field)}
    {#if of.value !== undefined || open === field}
      <div
        id="{id}-{field}"
        class="clause"
        onfocusin={() => (open = field)}
        onfocusout={() => queueMicrotask(() => open === field && (open = undefined))}
      >
        <span>{lead}</span>
        <Formula
          {context}
          {label}
          {of}
          blank={field === 'when' ? sampleCondition(context.speech) : ''}
        />
      </div>
    {/if}
  {/each}
</Sentence>
<div class="tools">
  {@render children()}
  <Menu label="More for step {context.at + 1}" items={[...additions, ...commands]}>
    {#snippet icon()}<Ellipsis size="1.1em" />{/snippet}
  </Menu>
</div>

<style>
  .clause {
    display: contents;
  }

  .tools {
    display: flex;
  }

  .tools > :global(button) {
    padding: 0.32rem;
  }
</style>
