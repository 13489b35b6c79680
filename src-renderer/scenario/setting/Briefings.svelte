<script lang="ts">
  import { SIDES } from '#shared/rules/schema/side';
  import {
    STANDING_ORDERS,
    STANDING_ORDER_WORDS,
    type StandingOrder,
  } from '#shared/rules/schema/standingOrder';
  import SideMark from '../../play/SideMark.svelte';
  import Problems from '../../ui/Problems.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Editor } from '../editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { root } = $derived(editor);
  const ORDERS = STANDING_ORDERS.map((value) => ({
    value,
    label: STANDING_ORDER_WORDS[value].name,
  }));
</script>

{#snippet standingOrder(name: string, of: Slot<StandingOrder | undefined>, none: string)}
  <ChoiceField
    label="Standing order for {name}"
    {of}
    choices={[{ value: undefined, label: none }, ...ORDERS]}
    hint={of.value && STANDING_ORDER_WORDS[of.value].meaning}
  />
{/snippet}

<div class="page scrolls">
  <section class="card stack" aria-label="For everyone">
    <h2>For everyone</h2>
    <TextField label="Name of the scenario" of={root.at('name')} />
    <div class="halves">
      <NumberField label="Turn limit" of={root.at('turnLimit')} />
      <ChoiceField
        label="First to act"
        of={root.at('firstSide')}
        choices={[{ value: null, label: 'Roll for it' }, ...editor.sideChoices]}
      />
    </div>
    <TextField
      label="Summary"
      of={root.at('summary')}
      lines={3}
      hint="A line or two on why to play it."
    />
    <TextField
      label="Notes"
      of={root.at('notes')}
      lines={9}
      hint="Background, and any rules that the players apply themselves."
    />
    {#if editor.scenario.lesson}
      <p class="muted">
        This scenario opens with a lesson, which counts on its grid, its units and their places.
      </p>
      <div class="error"><Problems problems={root.at('lesson').problems} /></div>
      <button onclick={() => root.at('lesson').set(null)}>Remove the lesson</button>
    {/if}
  </section>
  {#each SIDES as side (side)}
    {const army = $derived(root.at('sides').at(side))}
    {const name = $derived(editor.sideName(side))}
    {const commands = $derived(army.at('commands').items())}
    <section class="card stack" aria-label="For {name}">
      <h2 class="row"><SideMark {side} /> For {name}</h2>
      <TextField
        label="Briefing for {name}"
        of={army.at('briefing')}
        lines={commands.length > 0 ? 7 : 14}
      />
      {@render standingOrder(
        name,
        army.at('standingOrder'),
        'None: the computer judges for itself',
      )}
      {#each commands as command, index (index)}
        <TextField
          label="Briefing for {command.value.name}"
          of={command.at('briefing')}
          lines={4}
        />
        {@render standingOrder(command.value.name, command.at('standingOrder'), 'As its side')}
      {:else}
        <p class="muted">To brief several players on this side, give it commands under Armies.</p>
      {/each}
    </section>
  {/each}
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
    gap: 1rem;
    align-content: start;
    padding: 0.9rem;
  }

  h2 {
    font-size: 1.4rem;
  }
</style>
