<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { blank } from '#shared/edit/blanks';
  import { ATTACK_ACTIONS, type OrderPart } from '#shared/rules/schema/order';
  import { type Stage, stageSchema } from '#shared/rules/schema/sequence';
  import Menu from '../../ui/Menu.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Choice, type Slot, choicesFrom } from '../../ui/form/slot';
  import type { Command } from '../procedures/stepContext';
  import type { Workshop } from '../workshop.svelte';
  import { PART_CHOICES } from './choices';

  const { workshop, stages }: { workshop: Workshop; stages: Slot<Stage[]> } = $props();
  const MOST_STAGES = 30;
  const isFull = $derived(stages.value.length >= MOST_STAGES);
  let list: HTMLElement;

  const WHO = choicesFrom<Stage['who']>({
    first: 'The side that goes first',
    second: 'The side that goes second',
    both: 'Each side in turn',
    card: 'Whoever each card names',
  });

  /** Makes one edit, and puts the focus in the stage that it leaves at `at`. */
  async function change(at: number, recipe: (all: Stage[]) => void): Promise<void> {
    stages.update(recipe, [at]);
    await tick();
    list.children[Math.min(at, list.children.length - 1)]?.querySelector('input')?.focus();
  }

  function commands(stage: Stage, at: number): Command[] {
    const last = stages.value.length - 1;
    const move = (to: number): Promise<void> =>
      change(to, (all) => all.splice(to, 0, ...all.splice(at, 1)));
    return [
      { label: 'Move up', disabled: at === 0, run: () => move(at - 1) },
      { label: 'Move down', disabled: at === last, run: () => move(at + 1) },
      {
        label: 'Duplicate',
        disabled: isFull,
        run: () => change(at + 1, (all) => all.splice(at + 1, 0, { ...stage })),
      },
      {
        label: 'Delete stage',
        disabled: last === 0,
        run: () => change(at, (all) => all.splice(at, 1)),
      },
    ];
  }

  function add(): void {
    const stage = blank(stageSchema, { name: 'New stage', who: 'both' });
    void change(stages.value.length, (all) => all.push(stage));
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

<ol class="plain stack full-width" aria-label="Stages" bind:this={list}>
  {#each stages.items() as stage, at (at)}
    {const { allows, who, deck } = $derived(stage.value)}
    {const attacks = $derived(attacksIn(stage.value))}
    <li class="card" aria-label="Stage {at + 1}">
      <span class="number" aria-hidden="true">{at + 1}</span>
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
      <Menu label="More for stage {at + 1}" items={commands(stage.value, at)}>
        {#snippet icon()}<Ellipsis size="1.1em" />{/snippet}
      </Menu>
    </li>
  {/each}
</ol>
<Notes of={stages} />
<p class="full-width">
  <button data-once disabled={isFull} onclick={add}><Plus size="1em" /> Add stage</button>
</p>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.7rem;
    align-items: start;
    padding: 0.55rem 0.4rem 0.55rem 0.6rem;
  }

  .number {
    width: 1.9rem;
    border-radius: 50%;
    background: var(--raised);
    font-weight: 650;
    line-height: 1.9rem;
    text-align: center;
  }

  .more {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 2.5rem;
    align-items: end;
  }
</style>
