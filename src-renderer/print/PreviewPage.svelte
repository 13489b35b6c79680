<script lang="ts">
  import type { PdfViewer } from './viewer';

  interface Props {
    viewer: PdfViewer;
    number: number;
    title: string;
    /** The paper's width over its height. */
    shape: number;
  }

  const { viewer, number, title, shape }: Props = $props();
  let near = $state(false);
  let width = $state(0);
  /** Drawn finer than it is shown, and in steps, so that resizing seldom redraws it. */
  const pixels = $derived(Math.ceil((width * Math.max(2, devicePixelRatio)) / 200) * 200);

  function watch(sheet: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => (near = entries.at(-1)?.isIntersecting ?? false),
      {
        root: sheet.closest('.pages'),
        rootMargin: '50% 0px',
      },
    );
    observer.observe(sheet);
    return () => observer.disconnect();
  }

  /** Only pages near the view hold a canvas: a board can run to hundreds. */
  function paint(sheet: HTMLElement): (() => void) | undefined {
    if (near && pixels > 0)
      return viewer.draw(number, pixels, (canvas) => sheet.replaceChildren(canvas));
    sheet.replaceChildren();
    return undefined;
  }
</script>

<figure bind:clientWidth={width}>
  <div
    role="img"
    aria-label="Page {number}: {title}"
    style:aspect-ratio={shape}
    {@attach watch}
    {@attach paint}
  ></div>
  <figcaption class="muted" aria-hidden="true">{number} · {title}</figcaption>
</figure>

<style>
  div {
    overflow: hidden;
    background: #fff;
    box-shadow: 0 1px 6px rgb(0 0 0 / 30%);
  }

  div :global(canvas) {
    display: block;
    width: 100%;
  }

  figcaption {
    margin-top: 0.35rem;
    font-size: 0.86rem;
    text-align: center;
  }
</style>
