<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Costs } from '#shared/edit/scenario/roster';
  import type { Side } from '#shared/rules/schema/side';
  import type { Editor } from '../editor.svelte';
  import { profileWords, typeGroups } from '../unitTypes';
  import { addUnit } from '../units';

  const { editor, side, costs }: { editor: Editor; side: Side; costs: Costs } = $props();
  const { ruleset } = $derived(editor.scenario);
  let picked = $state<string>();
  const chosen = $derived(picked ?? editor.scenario.units.find((unit) => unit.side === side)?.type);
  const type = $derived(ruleset.unitTypes.find(({ id }) => id === chosen) ?? ruleset.unitTypes[0]);
</script>

{#if type}
  <div>
    <div class="row">
      <select
        class="fill"
        aria-label="Unit type to add"
        bind:value={() => type.id, (id) => (picked = id)}
      >
        {#each typeGroups(ruleset) as { title, types }, at (at)}
          <optgroup label={title}>
            {#each types as one, index (index)}
              <option value={one.id}>{one.name} · {costs.ofType(one)} pts</option>
            {/each}
          </optgroup>
        {/each}
      </select>
      <button onclick={() => addUnit(editor, { name: type.name, type: type.id, side })}>
        <Plus size="1em" /> Add a unit
      </button>
    </div>
    <small class="muted">{profileWords(type, ruleset)}</small>
  </div>
{/if}
