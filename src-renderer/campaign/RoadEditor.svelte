<!-- The road, and below it the battle or ending that is picked. -->
<script lang="ts">
  import { addEnding, assign, removeBattle, removeEnding } from '#shared/campaign/edits';
  import { MOST_BATTLES } from '#shared/rules/schema/campaign';
  import { SIDES } from '#shared/rules/schema/side';
  import Problems from '../ui/Problems.svelte';
  import ChoiceField from '../ui/form/ChoiceField.svelte';
  import Fields from '../ui/form/Fields.svelte';
  import Select from '../ui/form/Select.svelte';
  import TextField from '../ui/form/TextField.svelte';
  import type { Choice } from '../ui/form/slot';
  import Road from './Road.svelte';
  import ScenarioDialog from './ScenarioDialog.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { campaign, root } = $derived(editor);
  const endingAt = $derived(campaign.endings.findIndex(({ id }) => id === editor.picked));
  const battleAt = $derived(
    Math.max(
      0,
      campaign.battles.findIndex(({ id }) => id === editor.picked),
    ),
  );
  const ending = $derived(root.at('endings').items()[endingAt]);
  const battle = $derived(root.at('battles').items()[battleAt]);
  let adding = $state(false);

  const stops: Choice<string>[] = $derived([
    ...campaign.battles
      .filter(({ id }) => id !== battle?.value.id)
      .map(({ id, name }) => ({ value: id, label: name, group: 'Battles' })),
    ...campaign.endings.map(({ id, name }) => ({ value: id, label: name, group: 'Endings' })),
  ]);
  /** Those with no field on this page. */
  const elsewhere = $derived(
    battle?.problems.filter(({ path = [] }) => path[2] !== 'next' && path[2] !== 'name') ?? [],
  );

  function newEnding(): void {
    const path = ['endings', campaign.endings.length];
    editor.edit(path, addEnding);
    editor.reveal(path);
  }

  function cast(unit: string, placed: string | null): void {
    editor.edit(['battles', battleAt, 'units'], (draft) => {
      const changed = draft.battles[battleAt];
      if (changed) assign(draft, changed, unit, placed);
    });
  }

  function makeFirst(): void {
    editor.edit(['battles', 0], ({ battles }) => battles.unshift(...battles.splice(battleAt, 1)));
  }
</script>

<div class="scrolls">
  <Road
    plan={campaign}
    picked={(ending ?? battle)?.value.id ?? null}
    onpick={(id) => (editor.picked = id)}
  />
  <div class="page stack">
    <div class="row wrap">
      <h2 class="fill one-line">{(ending ?? battle)?.value.name.trim() || 'Untitled'}</h2>
      {#if ending}
        <button
          disabled={campaign.endings.length === 1}
          data-once
          onclick={() =>
            editor.edit(['endings', endingAt], (draft) => removeEnding(draft, endingAt))}
        >
          Remove this ending
        </button>
      {:else}
        <button data-once onclick={() => editor.lend(battleAt)}>Edit map and armies</button>
        {#if battleAt > 0}<button onclick={makeFirst}>Start here</button>{/if}
        <button
          disabled={campaign.battles.length === 1}
          data-once
          onclick={() =>
            editor.edit(['battles', battleAt], (draft) => removeBattle(draft, battleAt))}
        >
          Remove this battle
        </button>
      {/if}
      <button onclick={() => (adding = true)}>Add a battle…</button>
      <button disabled={campaign.endings.length >= MOST_BATTLES} data-once onclick={newEnding}>
        Add an ending
      </button>
    </div>
    {#if ending}
      {#key ending.value.id}
        <Fields>
          <TextField label="Name" of={ending.at('name')} />
          <ChoiceField
            label="The campaign is won by"
            of={ending.at('winner')}
            choices={[...editor.sideChoices, { value: null, label: 'Nobody' }]}
          />
          <TextField label="What came of it" of={ending.at('text')} lines={2} />
        </Fields>
      {/key}
    {:else if battle}
      {#if elsewhere.length > 0}<div class="error"><Problems problems={elsewhere} /></div>{/if}
      {#key battle.value.id}
        <Fields least={14}>
          <TextField label="Name" of={battle.at('name')} />
          {#each SIDES as side (side)}
            <ChoiceField
              label="If won by {editor.sideName(side)}"
              of={battle.at('next').at('won').at(side)}
              choices={stops}
            />
          {/each}
          <ChoiceField label="If drawn" of={battle.at('next').at('drawn')} choices={stops} />
          <TextField label="Summary" of={battle.at('summary')} wide />
        </Fields>
        {#each SIDES as side (side)}
          {const carried = $derived(campaign.units.filter((unit) => unit.side === side))}
          {const placed = $derived(battle.value.units.filter((unit) => unit.side === side))}
          {#if carried.length > 0}
            <Fields title="Where the units of {editor.sideName(side)} stand" least={11}>
              {#each carried as unit, at (at)}
                <Select
                  label={unit.name}
                  value={placed.some(({ id }) => id === unit.id) ? unit.id : null}
                  choices={[
                    { value: null, label: 'Absent' },
                    ...placed.map(({ id, name, at }) => ({ value: id, label: `${at}: ${name}` })),
                  ]}
                  onpick={(id) => cast(unit.id, id)}
                />
              {/each}
            </Fields>
          {/if}
        {/each}
      {/key}
    {/if}
  </div>
</div>

{#if adding}
  <ScenarioDialog
    session={editor.session}
    title="Add a battle"
    onpick={(scenario) => editor.add(scenario)}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  .page {
    gap: 0.9rem;
    max-width: 92rem;
    margin: auto;
    padding: 0.9rem 1.4rem;
  }
</style>
