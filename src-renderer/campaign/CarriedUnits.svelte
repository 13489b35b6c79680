<!-- Which units go from battle to battle, and what happens to them in between. -->
<script lang="ts">
  import { carry, stopCarrying } from '#shared/campaign/edits';
  import type { Placement } from '#shared/rules/schema/scenario';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import { groupedBy, nameIn } from '#shared/util/lists';
  import ChoiceField from '../ui/form/ChoiceField.svelte';
  import Fields from '../ui/form/Fields.svelte';
  import NumberField from '../ui/form/NumberField.svelte';
  import RemoveButton from '../ui/form/RemoveButton.svelte';
  import TextField from '../ui/form/TextField.svelte';
  import type { Editor } from './editor.svelte';

  const { editor }: { editor: Editor } = $props();
  const { campaign, root } = $derived(editor);
  const { unitTypes } = $derived(campaign.ruleset);
  const methods = $derived([...(campaign.procedures ?? []), ...(campaign.tables ?? [])]);

  /** The units of its battles that start each afresh. */
  function othersOf(side: Side): Placement[] {
    const others = campaign.battles
      .flatMap(({ units }) => units)
      .filter((unit) => unit.side === side && !campaign.units.some(({ id }) => id === unit.id));
    return [...groupedBy(others, ({ id }) => id).values()].map(([first]) => first);
  }

  function timesFielded(id: string): number {
    return campaign.battles.filter(({ units }) => units.some((unit) => unit.id === id)).length;
  }
</script>

<Fields title="Between battles" least={20}>
  <ChoiceField
    label="Each unit rolls on"
    of={root.at('recovery')}
    choices={[
      { value: null, label: 'Nothing: losses are for good' },
      ...methods.map(({ id, name }) => ({ value: id, label: name })),
    ]}
    hint="Edit it under Recovery and honours."
  />
  <NumberField
    label="A destroyed unit forms again with"
    of={root.at('cadre')}
    hint="SP, and with no honours. With 0 it is gone for good."
  />
</Fields>
<div class="halves">
  {#each SIDES as side (side)}
    <section class="card stack side-{side}" aria-label={editor.sideName(side)}>
      <h2 class="card-title side-colour">{editor.sideName(side)}</h2>
      {#each root.at('units').items() as unit, at (at)}
        {#if unit.value.side === side}
          {const { id, name, type } = $derived(unit.value)}
          <div class="row">
            <div class="fill">
              <TextField
                label="{nameIn(unitTypes, type)}, in {timesFielded(id)} of {campaign.battles
                  .length} battles"
                of={unit.at('name')}
              />
            </div>
            <RemoveButton
              label="Stop carrying {name}"
              onclick={() => editor.edit(['units'], (draft) => stopCarrying(draft, id))}
            />
          </div>
        {/if}
      {/each}
      {#if othersOf(side).length > 0}
        <h3 class="eyebrow">These start each battle afresh</h3>
        <div class="row wrap">
          {#each othersOf(side) as unit (unit.id)}
            <button data-once onclick={() => editor.edit(['units'], (draft) => carry(draft, unit))}>
              Carry {unit.name}
            </button>
          {/each}
        </div>
      {/if}
    </section>
  {/each}
</div>

<style>
  .row {
    align-items: end;
  }
</style>
