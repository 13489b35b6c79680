<!-- Gives the whole window the sides' own colours, in place of the theme's blue and red. -->
<script lang="ts">
  import { type ChosenColours, paletteOf } from '#shared/art/palette';
  import { SIDES, type Side } from '#shared/rules/schema/side';

  const { colours }: { colours: ChosenColours | undefined } = $props();

  function apply(side: Side, colour: string): () => void {
    const { style } = document.documentElement;
    const { main, text } = paletteOf(side, colour);
    style.setProperty(`--side-${side}`, `light-dark(${text.light}, ${text.dark})`);
    style.setProperty(`--side-${side}-fill`, main);
    return () => {
      style.removeProperty(`--side-${side}`);
      style.removeProperty(`--side-${side}-fill`);
    };
  }

  for (const side of SIDES) {
    const colour = $derived(colours?.[side]);
    $effect(() => (colour ? apply(side, colour) : undefined));
  }
</script>
