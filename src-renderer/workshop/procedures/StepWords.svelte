<!-- The main part of each kind of step's sentence. -->
<script lang="ts">
  import { suitsStep } from '#shared/combat/procedure/checks';
  import { namesBefore } from '#shared/combat/procedure/scope';
  import { effectsCompleter, slipInEffects } from '#shared/edit/completion';
  import { nameOf } from '#shared/edit/items';
  import type { StepDraft } from '#shared/edit/rulesetDraft';
  import { renameStep, rollNamed } from '#shared/edit/steps';
  import type { FightRole } from '#shared/rules/formulas/inputs';
  import { roleWords } from '#shared/rules/speech';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import CompletingField from '../../ui/form/CompletingField.svelte';
  import RetypedField from '../../ui/form/RetypedField.svelte';
  import { type Choice, type Slot, choicesFrom } from '../../ui/form/slot';
  import DieWords from './DieWords.svelte';
  import Formula from './Formula.svelte';
  import ReadWords from './ReadWords.svelte';
  import SumWords from './SumWords.svelte';
  import TestWords from './TestWords.svelte';
  import { type StepContext, usualRoller } from './stepContext';

  const { context, step }: { context: StepContext; step: Slot<StepDraft> } = $props();
  const { workshop, steps, at, speech } = $derived(context);
  const { value } = $derived(step);

  const asChoices = <T extends string>(words: readonly T[]): Choice<T>[] =>
    words.map((word) => ({ value: word, label: word }));
  const handfuls = $derived(asChoices(namesBefore(steps, at).handfuls));
</script>

{#snippet role(label: string, of: Slot<FightRole | undefined>, usual: FightRole)}
  <ChoiceField
    {label}
    of={of.narrowed(of.value ?? usual)}
    choices={choicesFrom(roleWords(speech))}
  />
{/snippet}

{#snippet dice(of: Slot<string>, label = 'Dice')}
  {const name = $derived(rollNamed(steps, of.value)?.name ?? of.value)}
  <ChoiceField {label} of={of.narrowed(name)} choices={handfuls} />
{/snippet}

{#snippet table(of: Slot<string>, does: 'read' | 'group')}
  {const tables = $derived(workshop.rules.tables.filter((one) => suitsStep(does, one)))}
  <ChoiceField
    label="Table"
    {of}
    choices={tables.map((one) => ({ value: one.id, label: nameOf(one) }))}
  />
{/snippet}

{#snippet name(of: Slot<string>)}
  <span class="name">
    <RetypedField
      label="Called"
      {of}
      draft={workshop.draft}
      change={(rules, text) => renameStep(rules, Number(step.path[1]), at, text)}
    />
  </span>
{/snippet}

{#if value.do === 'roll'}
  {const of = $derived(step.narrowed(value))}
  <span>The</span>
  {@render role('Who rolls', of.at('by'), usualRoller(speech))}
  <span>rolls</span>
  <Formula {context} label="How many" of={of.at('count')} blank="1" />
  <DieWords {context} of={of.at('die')} />
  <span>as</span>
  {@render name(of.at('name'))}
{:else if value.do === 'reroll'}
  {const of = $derived(step.narrowed(value))}
  <span>Roll again the</span>
  {@render dice(of.at('dice'))}
  <TestWords {context} {of} />
{:else if value.do === 'cancel'}
  {const of = $derived(step.narrowed(value))}
  <span>Cancel equal dice between</span>
  {@render dice(of.at('dice'))}
  <span>and</span>
  {@render dice(of.at('against'), 'Against')}
{:else if value.do === 'count'}
  {const of = $derived(step.narrowed(value))}
  <span>Count the</span>
  {@render dice(of.at('dice'))}
  <TestWords {context} {of} />
  <span>as</span>
  {@render name(of.at('name'))}
{:else if value.do === 'sum'}
  {const of = $derived(step.narrowed(value))}
  <span>Add up</span>
  <SumWords {context} {of} />
  {@render dice(of.at('dice'))}
  <span>as</span>
  {@render name(of.at('name'))}
{:else if value.do === 'let'}
  {const of = $derived(step.narrowed(value))}
  <span>Work out</span>
  <Formula {context} label="Value" of={of.at('value')} />
  <span>as</span>
  {@render name(of.at('name'))}
{:else if value.do === 'read'}
  {const of = $derived(step.narrowed(value))}
  <span>Read</span>
  {@render table(of.at('table'), 'read')}
  <ReadWords {context} {of} />
  {#if value.name !== undefined}{@render name(of.at('name').narrowed(value.name))}{/if}
{:else if value.do === 'draw'}
  {const of = $derived(step.narrowed(value))}
  <span>The</span>
  {@render role('Who draws', of.at('by'), usualRoller(speech))}
  <span>draws from</span>
  <ChoiceField label="Deck" of={of.at('deck')} choices={workshop.choices('decks')} />
  <span>as</span>
  {@render name(of.at('name'))}
  {#if workshop.rules.decks.find(({ id }) => id === value.deck)?.cards.some(({ effect }) => effect)}
    <span>with its effect on the</span>
    {@render role('Who takes it', of.at('to'), 'defender')}
  {/if}
{:else if value.do === 'set'}
  {const of = $derived(step.narrowed(value))}
  <span>Set</span>
  <ChoiceField label="Counter" of={of.at('counter')} choices={workshop.choices('counters')} />
  <span>of the</span>
  {@render role('Whose counter', of.at('to'), 'defender')}
  <span>to</span>
  <Formula {context} label="Value" of={of.at('value')} />
{:else if value.do === 'group'}
  {const of = $derived(step.narrowed(value))}
  <span>Group the</span>
  {@render dice(of.at('dice'))}
  <span>on</span>
  {@render table(of.at('table'), 'group')}
  <span>against the</span>
  {@render role('Who takes it', of.at('to'), 'defender')}
{:else}
  {const of = $derived(step.narrowed(value))}
  {const effect = $derived(of.at('effect'))}
  <span>The</span>
  {@render role('Who takes it', of.at('to'), 'defender')}
  <span>{speech === 'fight' ? 'takes' : 'gets'}</span>
  <CompletingField
    label="Effects"
    text={effect.value}
    ontype={(text) => effect.set(text, true)}
    complete={effectsCompleter(workshop.rules, speech)}
    slip={slipInEffects(effect.value, workshop.rules)}
    problems={effect.problems}
    warnings={effect.warnings}
  />
{/if}

<style>
  .name {
    display: contents;
  }

  .name :global(input) {
    color: var(--accent);
    font-weight: 650;
  }
</style>
