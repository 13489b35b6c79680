<script lang="ts">
  import { type Member, hpLeft } from '#shared/rules/schema/party';
  import Health from './Health.svelte';
  import { describeProfile } from './words';

  const { label, members }: { label: string; members: readonly Member[] } = $props();
</script>

<ul class="plain" aria-label={label}>
  {#each members as member (member.id)}
    <li class="row spread" title={describeProfile(member)}>
      <span class={{ muted: hpLeft(member) === 0 }}>
        {member.name}{#if member.flying}<small class="muted">, flying</small>{/if}
      </span>
      <Health {member} />
    </li>
  {/each}
</ul>

<style>
  ul {
    font-size: 0.92rem;
  }

  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
