<script lang="ts">
  interface Props {
    onzoom: (factor: number) => void;
  }

  const { onzoom }: Props = $props();

  // Zooming stops at the whole board, so a factor of nothing fits it.
  const ZOOMS = [
    { label: 'Zoom in', keys: ['+', '='], factor: 1.4, icon: 'M3 8h10M8 3v10' },
    { label: 'Zoom out', keys: ['-', '_'], factor: 1 / 1.4, icon: 'M3 8h10' },
    {
      label: 'Fit the board',
      keys: ['0'],
      factor: 0,
      icon: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3',
    },
  ];

  function onkeydown(event: KeyboardEvent): void {
    const { target, code, shiftKey } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target instanceof Element && target.closest('input, textarea, select, dialog')) return;
    // On AZERTY and Czech layouts the 0 key types a letter.
    const key = code === 'Digit0' && !shiftKey ? '0' : event.key;
    const zoom = ZOOMS.find(({ keys }) => keys.includes(key));
    if (zoom) onzoom(zoom.factor);
  }
</script>

<svelte:window {onkeydown} />

<div role="group" aria-label="Zoom">
  {#each ZOOMS as { label, keys, factor, icon } (label)}
    <button
      type="button"
      aria-label={label}
      title="{label} ({keys[0]})"
      onclick={() => onzoom(factor)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true"><path d={icon} /></svg>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    right: 0;
    bottom: 0;
    display: flex;
    flex-direction: column;
    border: 1px solid var(--border);
    border-radius: 7px;
    background: var(--panel);
  }

  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 6px;
    background: none;
    color: var(--muted);
    cursor: pointer;
  }

  button:hover {
    color: var(--text);
  }

  button:focus-visible {
    outline: 2px solid var(--focus);
    outline-offset: -2px;
  }

  svg {
    width: 15px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.7;
    stroke-linecap: round;
  }
</style>
