<!-- What a field offers. The field keeps the focus, and says which offer is active. -->
<script lang="ts">
  import type { Offer } from '#shared/edit/effectOffers';

  interface Props {
    id: string;
    anchor: HTMLElement;
    offers: readonly Offer[];
    active: number;
    onpick: (offer: Offer) => void;
  }

  const { id, anchor, offers, active, onpick }: Props = $props();
  let list: HTMLElement;

  /** Below its field, or above if only that has room. */
  function place(): void {
    const { left, top, bottom } = anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = list;
    const fitsBelow = bottom + offsetHeight + 8 < innerHeight;
    list.style.top = `${fitsBelow ? bottom + 4 : top - offsetHeight - 4}px`;
    list.style.left = `${Math.max(4, Math.min(left, innerWidth - offsetWidth - 4))}px`;
  }

  $effect(() => {
    list.showPopover();
    if (offers[active]) list.children[active]?.scrollIntoView({ block: 'nearest' });
    place();
  });
</script>

<svelte:window onscrollcapture={place} onresize={place} />

<div
  bind:this={list}
  {id}
  class="card"
  popover="manual"
  role="listbox"
  tabindex="-1"
  aria-label="Suggestions"
  onmousedown={(event) => event.preventDefault()}
>
  {#each offers as offer, at (at)}
    <!-- svelte-ignore a11y_click_events_have_key_events (the field takes the keys) -->
    <div
      id="{id}-{at}"
      class="row spread"
      role="option"
      tabindex="-1"
      aria-selected={at === active}
      onclick={() => onpick(offer)}
    >
      {offer.text} <small class="muted">{offer.detail}</small>
    </div>
  {/each}
</div>

<style>
  .card {
    inset: auto;
    max-width: 32rem;
    max-height: 17rem;
    margin: 0;
    padding: 0.3rem;
    color: var(--text);
    box-shadow: 0 8px 28px #0005;
  }

  .row {
    gap: 1.5rem;
    padding: 0.2rem 0.5rem;
    border-radius: 4px;
    cursor: pointer;
  }

  .row:hover,
  [aria-selected='true'] {
    background: var(--raised);
  }

  [aria-selected='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
