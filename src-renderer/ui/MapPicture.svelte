<script lang="ts">
  import { type Mapped, drawMap, mapDrawn } from './mapPictures';

  const { of }: { of: Mapped } = $props();

  let address = $derived(mapDrawn(of));
  $effect(() => {
    if (address === undefined) return drawMap(of, (drawn) => (address = drawn));
    return undefined;
  });
</script>

<span>
  {#if address}<img src={address} alt="" />{/if}
</span>

<style>
  span,
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
  }

  span {
    background: var(--border);
  }

  img {
    object-fit: cover;
  }
</style>
