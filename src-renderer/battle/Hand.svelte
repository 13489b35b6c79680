<!-- A side's secret hand: to choose from when a card is due, and otherwise to plan with. -->
<script lang="ts">
  import type { View } from '#shared/battle/view';
  import { type Section, cardsHeld, facesOf } from '#shared/present/cards';
  import { byId } from '#shared/util/lists';
  import { possessive } from '#shared/util/words';
  import CardFace from '../play/cards/CardFace.svelte';
  import { shortSideName } from '../play/heading';
  import { digitFor, isFreeKey } from '../ui/keys';
  import { handAskedFor } from './hand';

  interface Props {
    view: View;
    /** The sections of the card that is pointed at. */
    lit: Section[] | undefined;
    onpeek: () => void;
    /** Is given a card's place in the hand, from 1. */
    onplay: (choice: number) => void;
  }

  let { view, lit = $bindable(), onpeek, onplay }: Props = $props();
  const asked = $derived(handAskedFor(view));
  const hand = $derived(asked?.hand);
  const choices = $derived(
    hand ? facesOf(view, byId(view.ruleset.decks, hand.deck), hand.cards) : [],
  );
  const own = $derived(typeof view.viewer === 'number' ? cardsHeld(view, view.viewer) : []);

  const LAST_KEY = 9;

  function play(choice: number): void {
    lit = undefined;
    onplay(choice);
  }

  function onkeydown(event: KeyboardEvent): void {
    const choice = Number(isFreeKey(event) && !event.repeat && digitFor(event));
    if (!choices[choice - 1]) return;
    event.preventDefault();
    play(choice);
  }
</script>

<svelte:window {onkeydown} />

{#if asked}
  {const whose = $derived(possessive(shortSideName(view, asked.secretOf)))}
  <section class="stack side-{asked.secretOf}" aria-label="Hand">
    <h2 class="eyebrow">{whose} hand</h2>
    {#if hand}
      <!-- The group takes the focus, so that the Enter which turned the cards up cannot play one. -->
      <div
        class="cards"
        role="group"
        aria-label={asked.text}
        tabindex="-1"
        {@attach (group) => group.focus()}
      >
        {#each choices as card, at (at)}
          <button
            data-once
            onclick={() => play(at + 1)}
            onpointerenter={() => (lit = card.sections)}
            onfocus={() => (lit = card.sections)}
            onpointerleave={() => (lit = undefined)}
            onblur={() => (lit = undefined)}
          >
            <CardFace {card} key={at < LAST_KEY ? at + 1 : undefined} />
          </button>
        {/each}
      </div>
    {:else}
      <div class="backs" aria-hidden="true">
        {#each { length: asked.choices.length }, at (at)}<span><CardFace /></span>{/each}
      </div>
      <button data-once class="primary" onclick={onpeek} {@attach (button) => button.focus()}>
        Turn up {whose} cards
      </button>
      <p class="muted small">The other player should look away first.</p>
    {/if}
  </section>
{:else if own.length > 0 && !view.verdict}
  <details class="side-{view.viewer}">
    <summary class="eyebrow">Your hand ({own.length})</summary>
    <div class="cards">
      {#each own as card, at (at)}<div><CardFace {card} /></div>{/each}
    </div>
  </details>
{/if}

<style>
  section,
  details {
    flex: none;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.2rem, 1fr));
    grid-auto-rows: minmax(8.6rem, auto);
    gap: 0.35rem;
    padding-top: 0.2rem;
    outline: none;
  }

  .cards button {
    display: block;
    padding: 0;
    border: 0;
    border-radius: 0.55rem;
    background: none;
  }

  .cards button:is(:hover, :focus-visible) {
    translate: 0 -3px;
  }

  .backs {
    display: flex;
    justify-content: center;
    padding-right: 2.6rem;
  }

  .backs > span {
    flex: 0 1 2.6rem;
    min-width: 0;
    height: 7.2rem;
  }

  .backs :global(.face) {
    width: 5.2rem;
  }
</style>
