<script lang="ts">
  import type { Unit } from '#shared/battle/state/state';
  import type { UmpireDesk } from './desk.svelte';

  const { desk, gun }: { desk: UmpireDesk; gun: Unit } = $props();
  let place = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    desk.give({ unit: gun.id, deed: { kind: 'plan', square: place.trim() } });
  }
</script>

<form class="stack" {onsubmit}>
  <label class="stack">
    <span class="panel-title">{gun.name}: where will the fire land?</span>
    <input
      bind:value={place}
      required
      maxlength="200"
      pattern=".*\S.*"
      autocomplete="off"
      placeholder="The crossroads, or D4"
      onkeydown={({ key }) => key === 'Escape' && desk.back()}
      {@attach (input) => input.focus()}
    />
  </label>
  <p class="muted">
    It lands at the start of turn {desk.view.turn + 1}. Until then the player screen does not show
    where.
  </p>
  <div class="row">
    <button class="primary">Plan fire <kbd aria-hidden="true">Enter</kbd></button>
    <button type="button" onclick={() => desk.back()}>
      Back <kbd aria-hidden="true">Esc</kbd>
    </button>
  </div>
</form>

<style>
  input {
    padding: 0.55rem 0.7rem;
    font-size: 1.3rem;
  }
</style>
