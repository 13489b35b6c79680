<script lang="ts">
  import { addFace, removeFace } from '#shared/edit/oneRollSheet';
  import type { TableDraftOf } from '#shared/edit/rulesetDraft';
  import { LIMITS } from '#shared/util/limits';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';

  const { table }: { table: Slot<TableDraftOf<'oneRoll'>> } = $props();
  const shares = $derived(table.at('shares'));
  const faces = $derived(shares.value.length);

  const ROUNDINGS = choicesFrom({ down: 'Down', up: 'Up', nearest: 'Nearest' });
</script>

<Fields title="Damage as a percentage of AP, and its rounding" least={5.6}>
  {#each shares.items() as share, at (at)}
    {const round = $derived(share.at('round'))}
    <div class="face">
      <NumberField label="Roll {at + 1}" of={share.at('percent')} />
      <select
        aria-label="Rounding on a roll of {at + 1}"
        bind:value={() => round.value, (way) => round.set(way)}
      >
        {#each ROUNDINGS as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </div>
  {/each}
  <div class="tools row">
    <button disabled={faces >= LIMITS.dieFaces} onclick={() => table.update(addFace)}>
      Add face
    </button>
    <button disabled={faces <= 2} onclick={() => table.update(removeFace)}>Delete last face</button>
    <p class="warning" aria-live="polite">{shares.warnings[0]?.message}</p>
  </div>
</Fields>

<style>
  select {
    width: 100%;
    padding-inline: 0.2rem;
    font-size: 0.9rem;
  }

  .tools {
    grid-column: 1 / -1;
    gap: 0.35rem;
    font-size: 0.9rem;
  }

  button {
    flex: none;
  }
</style>
