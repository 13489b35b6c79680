<script lang="ts">
  import type { Army } from '#shared/rules/schema/scenario';

  let { army, command = $bindable() }: { army: Army; command: string | null } = $props();
</script>

{#if army.commands.length > 0}
  <label>
    Command
    <select bind:value={command}>
      <option value={null}>No command</option>
      {#each army.commands as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}
