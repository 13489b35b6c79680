<script lang="ts">
  import { costsOf } from '#shared/edit/scenario/roster';
  import { type Side, otherSide } from '#shared/rules/schema/side';
  import { counted } from '#shared/util/words';
  import type { Editor } from '../editor.svelte';

  const { editor, side, total }: { editor: Editor; side: Side; total: number } = $props();
  const budget = $derived(editor.budgets[side]);
  const rival = $derived(costsOf(editor.scenario, otherSide(side)).total);
  const measure = $derived(budget ?? rival);
  const isOver = $derived(budget !== null && total > budget);

  const verdict = $derived.by(() => {
    const gap = Math.abs(total - measure);
    if (budget !== null) return isOver ? `${gap} over budget` : `${gap} left to spend`;
    const other = editor.sideName(otherSide(side));
    if (gap === 0) return `level with ${other}`;
    return `${gap} ${total > rival ? 'more' : 'fewer'} than ${other}`;
  });
</script>

<div class="row">
  <div class="total fill">
    <p aria-live="polite">
      <strong>{counted(total, 'point')}</strong>
      <span class={isOver ? 'error' : 'muted'}>{verdict}</span>
    </p>
    <div class="bar" aria-hidden="true">
      <div style:width="{(100 * Math.min(total, measure)) / Math.max(1, total, measure)}%"></div>
      <div class={isOver ? 'over' : 'ahead'} style:flex={Number(total > measure)}></div>
    </div>
  </div>
  <label class="row">
    Budget
    <input
      class="muted-placeholder"
      type="number"
      min="0"
      placeholder="None"
      bind:value={() => budget, (points) => editor.setBudget(side, points)}
    />
  </label>
</div>

<style>
  .total {
    margin-right: 0.8rem;
  }

  strong {
    margin-right: 0.4rem;
    font: 600 1.5rem var(--serif);
    font-variant-numeric: lining-nums;
  }

  .bar {
    display: flex;
    gap: 2px;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--well);
  }

  .bar div {
    background: var(--side);
  }

  .bar .over {
    background: repeating-linear-gradient(135deg, var(--danger) 0 3px, transparent 3px 6px);
  }

  .ahead {
    opacity: 0.5;
  }

  label {
    font-size: 0.9rem;
    font-weight: 600;
  }

  input {
    width: 5.5rem;
    font-weight: 400;
  }
</style>
