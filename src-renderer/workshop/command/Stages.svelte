<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import { blank } from '#shared/edit/blanks';
  import { ATTACK_ACTIONS, type OrderPart } from '#shared/rules/schema/order';
  import { type Stage, stageSchema } from '#shared/rules/schema/sequence';
  import Menu from '../../ui/Menu.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import OrderedList from '../../ui/form/OrderedList.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import {
    type Choice,
    type Command,
    type ListChanger,
    type Slot,
    choicesFrom,
  } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import { PART_CHOICES } from './choices';

  const { workshop, stages }: { workshop: Workshop; stages: Slot<Stage[]> } = $props();
  const MOST_STAGES = 30;
  const isFull = $derived(stages.value.length >= MOST_STAGES);
  let list: ListChanger<Stage>;

  const WHO = choicesFrom<Stage['who']>({
    first: 'The side that goes first',
    second: 'The side that goes second',
    both: 'Each side in turn',
    card: 'Whoever each card names',
  });

  function commands(stage: Stage, at: number): Command[] {
    return [
      {
        label: 'Duplicate',
        disabled: isFull,
        run: () => list.change(at + 1, (all) => all.splice(at + 1, 0, { ...stage })),
      },
      {
        label: 'Delete stage',
        disabled: stages.value.length === 1,
        run: () => list.change(at, (all) => all.splice(at, 1)),
      },
    ];
  }

  function add(): void {
    const stage = blank(stageSchema, { name: 'New stage', who: 'both' });
    void list.change(stages.value.length, (all) => all.push(stage));
  }

  /** An attack that is no longer allowed is no longer demanded. */
  function allow(stage: Slot<Stage>, allows: OrderPart[]): void {
    const compulsory = stage.value.compulsory.filter((kind) => allows.includes(kind));
    stage.set({ ...stage.value, allows, compulsory });
  }

  function attacksIn({ allows, compulsory }: Stage): Choice<Stage['compulsory'][number]>[] {
    return ATTACK_ACTIONS.filter((kind) => [...allows, ...compulsory].includes(kind)).map(
      (value) => ({
        value,
        label: PART_CHOICES.find((one) => one.value === value)?.label ?? value,
      }),
    );
  }
</script>

<OrderedList bind:this={list} noun="stage" of={stages}>
  {#snippet children(stage, at, moves)}
    {const { allows, who, deck } = $derived(stage.value)}
    {const attacks = $derived(attacksIn(stage.value))}
    <Fields least={14}>
      <TextField label="Name" of={stage.at('name')} />
      <ChoiceField label="Who acts" of={stage.at('who')} choices={WHO} />
      {#if workshop.rules.decks.length > 0 || who === 'card' || deck !== undefined}
        <ChoiceField
          label="With a card from"
          of={stage.at('deck')}
          choices={[{ value: undefined, label: 'No deck' }, ...workshop.choices('decks')]}
          hint={workshop.rules.decks.length > 0 ? undefined : 'Add one under Decks.'}
        />
      {/if}
      <TickList
        label="A unit may"
        of={{
          value: allows,
          problems: stage.at('allows').problems,
          set: (next: OrderPart[]) => allow(stage, next),
        }}
        choices={PART_CHOICES}
      />
      <div class="more full-width">
        {#if attacks.length > 0}
          <TickList label="If it can, it must" of={stage.at('compulsory')} choices={attacks} />
        {/if}
        <TickField
          label="All orders are given first, and carried out at once"
          of={stage.at('atOnce')}
        />
      </div>
    </Fields>
    <Menu label="More for stage {at + 1}" items={[...moves, ...commands(stage.value, at)]}>
      {#snippet icon()}<Ellipsis size="1.1em" />{/snippet}
    </Menu>
  {/snippet}
</OrderedList>
<Notes of={stages} />
<p class="full-width">
  <button data-once disabled={isFull} onclick={add}><Plus size="1em" /> Add stage</button>
</p>

<style>
  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 2.5rem;
    align-items: end;
  }
</style>
