<script lang="ts">
  import type { Viewer } from '#shared/battle/view';
  import { PAPERS, type Paper } from '#shared/print/job';
  import type { Reader } from '#shared/print/layout/leaflet';
  import type { Printed } from '#shared/print/print';
  import PreviewPage from './PreviewPage.svelte';
  import { PdfViewer } from './viewer';

  interface Props {
    printed: Printed;
    paper: Paper;
    /** Pages that are another's secret lie face down until they are asked for. */
    person: Viewer;
    /** How many pages stand side by side. */
    across: number;
    stale: boolean;
  }

  const { printed, paper, person, across, stale }: Props = $props();
  const shape = $derived(PAPERS[paper].width / PAPERS[paper].height);

  let turnedUp = $state<Reader['side']>();

  function isFaceDown({ side }: Reader): boolean {
    return person !== 'host' && side !== person && side !== turnedUp;
  }

  let viewer = $state.raw<PdfViewer>();
  $effect(() => {
    const opened = new PdfViewer(printed.bytes);
    viewer = opened;
    return () => opened.close();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard has to reach it) -->
<section
  class="pages fill"
  aria-label="Preview"
  aria-busy={stale}
  tabindex="0"
  style:--across={across}
  style:--shown={Math.min(across, printed.pages.length)}
>
  {#if viewer}
    {#each printed.pages as title, at (at)}
      {const reader = $derived(printed.readers?.[at])}
      {#if reader && isFaceDown(reader)}
        <div class="face-down stack" style:aspect-ratio={shape}>
          <p>Page {at + 1} is for <strong>{reader.name}</strong> only.</p>
          <button onclick={() => (turnedUp = reader.side)}>Show {title}</button>
          <small class="muted">It is printed and exported either way.</small>
        </div>
      {:else}
        <PreviewPage {viewer} number={at + 1} {title} {shape} />
      {/if}
    {/each}
  {/if}
</section>

<style>
  .pages {
    display: grid;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(var(--shown), calc((100% + 1.25rem) / var(--across) - 1.25rem));
    justify-content: center;
    gap: 1rem 1.25rem;
    padding: 1.1rem 1.5rem;
    overflow-y: scroll;
    outline-offset: -2px;
  }

  .face-down {
    align-self: start;
    align-items: center;
    justify-content: center;
    padding: 0.75rem;
    border: 1px dashed var(--muted);
    background: var(--surface);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .face-down button {
    max-width: 100%;
    white-space: normal;
  }

  .pages[aria-busy='true'] {
    opacity: 0.6;
  }
</style>
