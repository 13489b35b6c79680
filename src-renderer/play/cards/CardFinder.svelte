<!-- Asks which real card was drawn or played. A few letters find it, however large the deck. -->
<script lang="ts">
  import type { Reply } from '#shared/battle/state/actions';
  import type { Situation } from '#shared/battle/state/state';
  import type { Owed } from '#shared/dice/requests';
  import { faceOf } from '#shared/present/cards';
  import { groupedBy } from '#shared/util/lists';
  import { present } from '#shared/util/words';
  import Finder from '../Finder.svelte';
  import { matching, type SearchOption } from '../search';

  interface Props {
    view: Situation;
    request: Owed;
    onreply: (reply: Reply) => void;
  }

  const { view, request, onreply }: Props = $props();
  const isDraw = $derived(request.kind === 'dice');
  const deck = $derived(
    view.ruleset.decks.find(({ id, name }) =>
      request.kind === 'dice' ? name === request.purpose : id === request.hand?.deck,
    ),
  );

  /** A draw lists every card that is left, and any of several alike will do. */
  const options = $derived.by(() => {
    const names = request.kind === 'dice' ? (request.symbols ?? []).map(String) : request.choices;
    return [...groupedBy(names, (name) => name)].map(([label, copies]): SearchOption => {
      const [place, card] = [
        names.indexOf(label) + 1,
        deck?.cards.find(({ name }) => name === label),
      ];
      return {
        label,
        detail: present([card && faceOf(view, card).text, isDraw && `${copies.length} left`]).join(
          ' · ',
        ),
        take: () =>
          onreply(isDraw ? { type: 'roll', dice: [place] } : { type: 'answer', choice: place }),
      };
    });
  });

  function drawForMe(): void {
    onreply({ type: 'roll', dice: null });
  }

  function onshortcut({ key, repeat }: KeyboardEvent): boolean {
    if (key !== ' ') return false;
    if (isDraw && !repeat) drawForMe();
    return true;
  }
</script>

<div class="cards stack">
  <Finder
    label={request.kind === 'dice' ? `Which card came from ${request.purpose}?` : request.text}
    placeholder="A few letters of its name"
    optionsFor={(text) => matching(options, text)}
    takesFirst={false}
    {onshortcut}
  />
  {#if isDraw}
    <button data-once onclick={drawForMe}>Draw for me <kbd aria-hidden="true">Space</kbd></button>
  {/if}
</div>

<style>
  .cards {
    min-height: 0;
  }

  button {
    flex: none;
    align-self: flex-start;
  }

  /* A card's text may be long, so it goes under the name. */
  .cards :global([role='option']) {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    row-gap: 0;
    text-align: left;
  }

  .cards :global([role='option'] small) {
    grid-area: 2 / 2 / 3 / 4;
  }
</style>
