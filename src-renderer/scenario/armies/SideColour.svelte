<script lang="ts">
  import { areTooAlike, coloursOf, paletteOf } from '#shared/art/palette';
  import { NAMED_COLOURS, colourSide } from '#shared/edit/scenario/colours';
  import { type Side, otherSide } from '#shared/rules/schema/side';
  import type { Editor } from '../editor.svelte';

  const { editor, side }: { editor: Editor; side: Side } = $props();
  const id = $props.id();
  const army = $derived(editor.root.at('sides').at(side));
  const current = $derived(paletteOf(side, army.value.colour).main);
  const isTooAlike = $derived(army.value.colour && areTooAlike(coloursOf(editor.scenario.sides)));

  /** A drag through the system's picker is one step of undo, as typing is. */
  function choose(colour: string, isDragged = false): void {
    army.update((one) => colourSide(one, side, colour), ['colour'], isDragged);
  }
</script>

<div>
  <div class="row wrap" role="group" aria-labelledby={id}>
    <strong {id}>Colour</strong>
    {#each Object.entries(NAMED_COLOURS) as [name, colour] (name)}
      <input
        type="radio"
        name={id}
        aria-label={name}
        title={name}
        style:background={colour}
        checked={colour === current}
        onchange={() => choose(colour)}
      />
    {/each}
    <label class="row muted small">
      Any other
      <input
        type="color"
        data-drafted
        bind:value={() => current, (colour) => choose(colour, true)}
      />
    </label>
  </div>
  <p class="warning small" aria-live="polite">
    {#if isTooAlike}
      This is so like the colour of {editor.sideName(otherSide(side))} that the armies will be hard to
      tell apart.
    {/if}
  </p>
</div>

<style>
  strong {
    font-size: 0.9rem;
    font-weight: 600;
  }

  input {
    width: 1.72rem;
    height: 1.72rem;
    margin: 0;
    padding: 0;
    border-color: var(--muted);
    cursor: pointer;
  }

  [type='radio'] {
    border-radius: 50%;
    appearance: none;
  }

  :checked {
    border: 2px solid var(--text);
    box-shadow: inset 0 0 0 3px var(--panel);
  }

  label {
    margin-left: 0.4rem;
  }

  [type='color'] {
    width: 2.4rem;
  }
</style>
