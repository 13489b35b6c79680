<script lang="ts">
  import type { View } from '#shared/battle/view';
  import { NO_TURN_LIMIT } from '#shared/rules/schema/scenario';
  import { SIDES } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';

  /** A view holds only the briefings that its viewer may read. */
  const { view }: { view: View } = $props();
  const { setting, ruleset, objectives } = $derived(view);
</script>

<div class="briefings stack">
  {#each SIDES as side (side)}
    {const army = $derived(setting.sides[side])}
    {const commands = $derived(army.commands.filter(({ briefing }) => briefing))}
    {#if army.briefing || commands.length > 0}
      <p class="written">
        <strong class="side-{side} side-colour">{army.name}.</strong>
        {army.briefing}
      </p>
    {/if}
    {#each commands as { id, name, briefing } (id)}
      <p class="written command side-{side}">
        <strong class="side-colour">{name}.</strong>
        {briefing}
      </p>
    {/each}
  {/each}
  <p>
    An army breaks on losing {ruleset.victory.breakPercent}% of its {strengthOf(ruleset).word}.
    {#if setting.turnLimit !== NO_TURN_LIMIT}
      After turn {setting.turnLimit},
      {objectives.length > 0
        ? 'objective points decide, then losses'
        : 'the smaller share lost wins'}.
    {/if}
  </p>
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
