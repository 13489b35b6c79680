<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import ImageDown from '@lucide/svelte/icons/image-down';
  import PrinterIcon from '@lucide/svelte/icons/printer';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { KIND_FACTS, PAPERS, type PrintJob } from '#shared/print/job';
  import type { Printed } from '#shared/print/print';
  import type { Result } from '#shared/util/result';
  import { counted } from '#shared/util/words';
  import Problems from '../ui/Problems.svelte';
  import { Job } from '../ui/job.svelte';
  import Choices from './Choices.svelte';
  import Preview from './Preview.svelte';
  import {
    type Delivery,
    exportPdf,
    exportPng,
    mayDeliver,
    printNow,
    printers,
    withPictures,
  } from './deliver';
  import { deskOf } from './desk.svelte';
  import type { Printer } from './print.worker';
  import { type PrintSession, caveatOn, personAtDesk } from './sources';

  const MOST_ACROSS = 4;

  const { session }: { session: PrintSession } = $props();
  const desk = $derived(deskOf(session));
  const wanted = $derived(desk.job);
  let across = $state(2);
  let delivering = $state(false);

  const press = new Job<Printer, { job: PrintJob; pdf: Result<Printed> }>(printers, () => {
    if (!wanted.ok) return null;
    const job = wanted.value;
    return withPictures(job, async (printer) => ({ job, pdf: await printer.pdf(job) }));
  });
  const outcome = $derived(wanted.ok ? press.answer?.pdf : wanted);
  const ready = $derived(outcome?.ok === true && !press.stale && !delivering);
  const caveat = $derived(caveatOn(desk.source, desk.sources));
  // The desktop's print dialog has no preview, and may shrink a page without saying so.
  const trueScale = $derived(outcome?.ok === true && outcome.value.trueScale === true);

  async function deliver(delivery: Delivery, verb = 'Export'): Promise<void> {
    if (!press.answer?.pdf.ok) return;
    const [job, printed] = [press.answer.job, press.answer.pdf.value];
    delivering = true;
    try {
      if (await mayDeliver(session, printed, verb)) await delivery(session, job, printed);
    } finally {
      delivering = false;
    }
  }

  const status = $derived.by(() => {
    if (press.failed) return 'The pages could not be laid out. Change a choice to try again.';
    if (outcome?.ok === false && !(wanted.ok && press.stale)) return 'Nothing to print';
    if (!outcome?.ok || press.stale) return 'Laying out the pages…';
    if (delivering) return 'Getting it ready…';
    return `${counted(outcome.value.pages.length, 'page')} of ${PAPERS[desk.paper.value].name}`;
  });
</script>

<main>
  <Choices {desk} />
  <div class="desk">
    <header class="row title-bar">
      <h2>{KIND_FACTS[desk.kind].title}</h2>
      <p class="muted" role="status">{status}</p>
      <button
        class="quiet"
        aria-label="Smaller pages"
        disabled={across === MOST_ACROSS}
        onclick={() => across++}
      >
        <ZoomOut size="1.2em" />
      </button>
      <button
        class="quiet"
        aria-label="Larger pages"
        disabled={across === 1}
        onclick={() => across--}
      >
        <ZoomIn size="1.2em" />
      </button>
      {#if desk.kind === 'map'}
        <button disabled={!ready} onclick={() => deliver(exportPng)}>
          <ImageDown size="1.1em" /> Export PNG
        </button>
      {/if}
      <button class={{ primary: trueScale }} disabled={!ready} onclick={() => deliver(exportPdf)}>
        <FileDown size="1.1em" /> Export PDF
      </button>
      <button
        class={{ primary: !trueScale }}
        disabled={!ready}
        onclick={() => deliver(printNow, 'Print')}
      >
        <PrinterIcon size="1.1em" /> Print
      </button>
    </header>
    {#if outcome?.ok === false}
      <div class="card stack refusal scrolls" role="alert">
        <h3>This cannot be printed yet</h3>
        <Problems problems={outcome.problems} />
      </div>
    {:else if outcome && press.answer}
      {#if caveat}<p class="notice warning" role="note">{caveat}</p>{/if}
      {#if trueScale}
        <p class="notice" role="note">
          Pages with a ruler are true to scale: <strong>Export PDF</strong> and print the file at 100%.
          Print may shrink them.
        </p>
      {/if}
      {#if outcome.value.warnings.length > 0}
        <div class="notice warning" role="alert">
          <Problems problems={outcome.value.warnings} />
        </div>
      {/if}
      <Preview
        printed={outcome.value}
        paper={press.answer.job.options.paper}
        person={personAtDesk(press.answer.job.subject)}
        {across}
        stale={press.stale}
      />
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / 27.5rem minmax(0, 1fr);
  }

  .desk {
    display: flex;
    flex-direction: column;
    background: var(--well);
  }

  header,
  .notice {
    padding: 0.5rem 1rem 0.5rem 1.5rem;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  .refusal {
    margin: 1.5rem;
  }
</style>
