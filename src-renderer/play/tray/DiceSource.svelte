<script lang="ts">
  import type { DiceSupply } from '#shared/battle/engine/agenda';

  type Source = DiceSupply['then'];
  const { source, onchange }: { source: Source; onchange: (source: Source) => void } = $props();
</script>

<div role="group" aria-label="Who rolls">
  <button aria-pressed={source === 'app'} onclick={() => onchange('app')}>App rolls</button>
  <button aria-pressed={source === 'table'} onclick={() => onchange('table')}>Real dice</button>
</div>

<style>
  div {
    display: flex;
  }

  button {
    padding: 0.15rem 0.6rem;
    border-radius: 6px 0 0 6px;
    font-size: 0.88rem;
  }

  button + button {
    border-radius: 0 6px 6px 0;
  }
</style>
