<!-- The friends that add their values to an attack, or move as a group. Who is near enough is the umpire's to judge. -->
<script lang="ts">
  import { unitName } from '#shared/present/narration/line';
  import { isFreeKey, shortcutKey } from '../ui/keys';
  import type { UmpireDesk } from './desk.svelte';
  import { JOIN_KEY } from './keys';

  const { desk }: { desk: UmpireDesk } = $props();
  const { view, partners } = $derived(desk);
  const isMove = $derived(!desk.order?.deed);
  const joined = $derived(desk.order?.with ?? []);

  function onkeydown(event: KeyboardEvent): void {
    if (
      !isFreeKey(event) ||
      shortcutKey(event) !== JOIN_KEY ||
      partners.length + joined.length === 0
    )
      return;
    event.preventDefault();
    desk.joining = true;
  }
</script>

<svelte:window {onkeydown} />

{#if partners.length + joined.length > 0}
  <div class="row wrap" role="group" aria-label={isMove ? 'Group move' : 'Combined attack'}>
    <button onclick={() => (desk.joining = true)}>
      {isMove ? 'Add to the group' : 'Add an attacker'} <kbd aria-hidden="true">{JOIN_KEY}</kbd>
    </button>
    {#each joined as id (id)}
      <label class="row">
        <input type="checkbox" checked onchange={() => desk.togglePartner(id)} />
        {unitName(view, id)}
      </label>
    {/each}
  </div>
{/if}

<style>
  button {
    padding: 0.2rem 0.6rem;
  }
</style>
