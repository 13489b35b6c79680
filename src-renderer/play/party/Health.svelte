<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { type Member, hpLeft, magicLeft } from '#shared/rules/schema/party';
  import { describeHealth, describeMagic } from './words';

  const { member }: { member: Member } = $props();
  const left = $derived(hpLeft(member));
</script>

<span class="health">
  {#if member.magicDice > 0}
    <span class="magic" role="img" aria-label={describeMagic(member)} title={describeMagic(member)}>
      <Sparkles size="0.95em" />{magicLeft(member)}/{member.magicDice}
    </span>
  {/if}
  <span class="track">
    <span class={{ low: left <= member.hp / 2 }} style:width="{(100 * left) / member.hp}%"></span>
  </span>
  <span class={['figure', { error: left === 0 }]} role="img" aria-label={describeHealth(member)}>
    {left === 0 ? 'down' : `${left}/${member.hp}`}
  </span>
</span>

<style>
  .health,
  .magic {
    display: inline-flex;
    flex: none;
    align-items: center;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .health {
    gap: 0.45rem;
  }

  .magic {
    gap: 0.15rem;
    color: var(--accent);
  }

  .track {
    width: 2.6rem;
    border-radius: 1rem;
    background: var(--well);
  }

  .track span {
    display: block;
    height: 0.45rem;
    border-radius: inherit;
    background: var(--good);
    transition: width 0.3s;
  }

  .track .low {
    background: var(--warning);
  }

  .figure {
    min-width: 3.1rem;
    font-weight: 600;
    text-align: right;
  }
</style>
