<script lang="ts">
  import { type Mapped, showMap } from './mapPictures';

  interface Props {
    of: Mapped;
    /** Shows the edges of a board that is not square, which a card crops. */
    whole?: boolean;
  }

  const { of, whole = false }: Props = $props();
</script>

<canvas class={{ whole }} aria-hidden="true" {@attach (canvas) => showMap(of, canvas)}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    background: var(--border);
    object-fit: cover;
  }

  .whole {
    background: none;
    object-fit: contain;
    object-position: top;
  }
</style>
