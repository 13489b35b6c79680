<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from './Die.svelte';

  interface Props {
    label: string;
    dice: readonly number[];
    faces: number;
    look?: 'attack' | 'defence';
    /** The faces to strike out, once each. */
    cancelled?: readonly number[];
    /** Dice of this face or more are picked out. */
    needs?: number;
    children?: Snippet;
  }

  const { label, dice, faces, look, cancelled = [], needs, children }: Props = $props();

  const shown = $derived.by(() => {
    const sorted = dice.toSorted((a, b) => b - a);
    return sorted.map((face, index) => ({
      face,
      cancelled: index - sorted.indexOf(face) < cancelled.filter((other) => other === face).length,
      scoring: needs !== undefined && face >= needs,
    }));
  });
</script>

<div class="dice-row" role="group" aria-label={label}>
  <span class="muted one-line" title={label}>{label}</span>
  <div class="dice">
    {#each shown as die, index (index)}
      <Die {...die} {faces} {look} />
    {:else}
      <span class="muted">no dice</span>
    {/each}
    {@render children?.()}
  </div>
</div>

<style>
  .dice-row {
    display: grid;
    grid-template-columns: 4.3rem 1fr;
    gap: 0.3rem;
    align-items: center;
  }

  /* Set as text, so that a pool too long for one line is split evenly. */
  .dice {
    margin: -1.5px;
    line-height: 0;
    text-wrap: balance;
  }

  .dice > :global(*) {
    display: inline-block;
    margin: 1.5px;
    line-height: normal;
    vertical-align: middle;
  }
</style>
