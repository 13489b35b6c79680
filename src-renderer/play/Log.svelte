<script lang="ts">
  import type { Battle } from '#shared/battle/history/history';
  import { standingLog } from '#shared/battle/history/retake';
  import type { LogEntry } from '#shared/battle/state/entry';
  import { type Viewer, viewFor } from '#shared/battle/view';
  import { eventsFor } from '#shared/battle/news';
  import { toldSoFar } from '#shared/present/narration/fights';
  import type { Line } from '#shared/present/narration/line';
  import { narrate } from '#shared/present/narration/narrate';

  interface Props {
    battle: Battle;
    viewer: Viewer;
    /** Whether to show the computer's reasons too. */
    reasons?: boolean;
  }

  const { battle, viewer, reasons = false }: Props = $props();
  const view = $derived(viewFor(viewer, battle.state));

  /** Only the latest entries are narrated, so that a long game costs no more than a short one. */
  const PAGE = 60;
  let depth = $state(PAGE);
  const log = $derived(standingLog(battle));
  const start = $derived(Math.max(0, log.length - depth));

  /** An action that waited for real dice has several entries, which are narrated together. */
  const actions = $derived(
    log.slice(start).reduce<LogEntry[][]>((all, entry) => {
      const last = all.at(-1);
      if (last?.at(-1)?.pending) last.push(entry);
      else all.push([entry]);
      return all;
    }, []),
  );

  function linesOf(entries: LogEntry[]): Line[] {
    const seen = entries.flatMap((entry) => eventsFor(view, entry.events));
    const events = entries === actions.at(-1) ? toldSoFar(view, seen) : seen;
    return narrate(view, events).filter(({ kind }) => reasons || kind !== 'aside');
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<div class="log scrolls" role="log" aria-label="Log" tabindex="0">
  <div class="lines">
    {#if start > 0}
      <button class="quiet" onclick={() => (depth += 5 * PAGE)}>Show earlier</button>
    {/if}
    {#each actions as entries (entries[0])}
      {#each linesOf(entries) as { kind, side, subject, text }, index (index)}
        {#if kind === 'heading'}
          <p class="eyebrow">{text}</p>
        {:else if kind === 'aside'}
          <p class="aside muted">{text}</p>
        {:else}
          <p><strong class="side-{side}">{subject}</strong> {text}</p>
        {/if}
      {/each}
    {/each}
  </div>
</div>

<style>
  /* Reversed, a scroller stays at its newest line unless the reader scrolls back. */
  .log {
    display: flex;
    flex-direction: column-reverse;
    max-height: 100%;
    outline-offset: -2px;
  }

  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    font-size: 0.92rem;
    line-height: 1.3;
  }

  .eyebrow:not(:first-child) {
    margin-top: 0.4rem;
  }

  .aside {
    font-style: italic;
  }

  strong {
    color: var(--side);
    font-weight: 600;
  }
</style>
