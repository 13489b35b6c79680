<script lang="ts">
  import type { View } from '#shared/battle/view';
  import { briefingOf, commandBriefings } from '#shared/present/briefing';
  import { describeWinning } from '#shared/present/winning';
  import { SIDES } from '#shared/rules/schema/side';

  /** A view holds only the briefings that its viewer may read. */
  const { view }: { view: View } = $props();
  const { setting, ruleset } = $derived(view);
</script>

<div class="briefings stack">
  {#each SIDES as side (side)}
    {const army = $derived(setting.sides[side])}
    {const commands = $derived(commandBriefings(army))}
    {#if briefingOf(army) || commands.length > 0}
      <p class="written">
        <strong class="side-{side} side-colour">{army.name}.</strong>
        {briefingOf(army)}
      </p>
    {/if}
    {#each commands as { id, name, briefing } (id)}
      <p class="written command side-{side}">
        <strong class="side-colour">{name}.</strong>
        {briefing}
      </p>
    {/each}
  {/each}
  <p>{describeWinning(view)}</p>
  {#each [setting.notes, ruleset.notes].filter(Boolean) as notes, index (index)}
    <p class="written muted">{notes}</p>
  {/each}
</div>

<style>
  .briefings {
    font-size: 0.92rem;
  }

  .command {
    padding-left: 0.6rem;
    border-left: 2px solid var(--side);
  }
</style>
