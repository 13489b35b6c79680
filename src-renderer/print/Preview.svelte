<script lang="ts">
  import { PAPERS, type Paper } from '#shared/print/job';
  import type { Printed } from '#shared/print/print';
  import PreviewPage from './PreviewPage.svelte';
  import { PdfViewer } from './viewer';

  interface Props {
    printed: Printed;
    paper: Paper;
    /** How many pages stand side by side. */
    across: number;
    stale: boolean;
  }

  const { printed, paper, across, stale }: Props = $props();
  const shape = $derived(PAPERS[paper].width / PAPERS[paper].height);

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
      <PreviewPage {viewer} number={at + 1} {title} {shape} />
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

  .pages[aria-busy='true'] {
    opacity: 0.6;
  }
</style>
