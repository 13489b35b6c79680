<script lang="ts">
  import Chevron from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    items: readonly { label: string; run: () => unknown; disabled?: boolean }[];
    disabled?: boolean;
    /** Shown in place of the label. */
    icon?: Snippet;
  }

  const { label, items, disabled = false, icon }: Props = $props();
  const id = $props.id();
  let opener: HTMLElement;
  let menu: HTMLElement;

  const choices = (): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  /** Opens below its button, or above if that has more room, and towards the window's middle. */
  function place(): void {
    const { left, right, top, bottom } = opener.getBoundingClientRect();
    const upwards = innerHeight - bottom < Math.min(top, items.length * 36, 240);
    menu.style.insetBlock = upwards ? `auto ${innerHeight - top + 4}px` : `${bottom + 4}px auto`;
    menu.style.insetInline =
      left > innerWidth - right ? `auto ${innerWidth - right}px` : `${left}px auto`;
    menu.style.maxHeight = `${(upwards ? top : innerHeight - bottom) - 12}px`;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') menu.hidePopover();
    // A screen's own use of Escape would keep the browser from closing the menu.
    if (event.key === 'Escape') event.stopPropagation();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const all = choices();
    all.at((all.findIndex((one) => one === event.target) + step) % all.length)?.focus();
  }
</script>

<button
  bind:this={opener}
  {disabled}
  popovertarget={id}
  aria-haspopup="menu"
  data-once
  class={{ quiet: icon }}
  aria-label={icon && label}
  title={icon && label}
>
  {#if icon}
    {@render icon()}
  {:else}
    {label}
    <Chevron size="1em" />
  {/if}
</button>
<div
  class="card"
  bind:this={menu}
  {id}
  popover="auto"
  role="menu"
  tabindex="-1"
  aria-label={label}
  onbeforetoggle={place}
  ontoggle={({ newState }) => newState === 'open' && choices()[0]?.focus()}
  {onkeydown}
>
  {#each items as item, index (index)}
    <button
      class="quiet list-button"
      role="menuitem"
      disabled={item.disabled}
      onclick={() => {
        menu.hidePopover();
        item.run();
      }}
    >
      {item.label}
    </button>
  {/each}
</div>

<style>
  div {
    margin: 0;
    padding: 0.3rem;
    color: var(--text);
    box-shadow: 0 8px 28px #0005;
  }

  div button {
    display: block;
    outline-offset: -2px;
  }
</style>
