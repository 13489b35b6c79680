<script lang="ts">
  import { type Mapped, showMap } from './mapPictures';

  const { of }: { of: Mapped } = $props();
</script>

<canvas aria-hidden="true" {@attach (canvas) => showMap(of, canvas)}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    background: var(--border);
    object-fit: cover;
  }
</style>
