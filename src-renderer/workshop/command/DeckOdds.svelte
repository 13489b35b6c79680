<script lang="ts">
  import { chanceAmong, sizeOfDeck } from '#shared/edit/decks';
  import type { DeckDraft } from '#shared/edit/rulesetDraft';
  import { deckSchema } from '#shared/rules/schema/deck';
  import { LIMITS } from '#shared/util/limits';
  import { count, sum } from '#shared/util/lists';
  import { counted } from '#shared/util/words';
  import ChanceBars from '../../charts/ChanceBars.svelte';
  import Dial from '../analysis/Dial.svelte';
  import Panel from '../analysis/Panel.svelte';
  import { latest } from '../analysis/questions.svelte';

  const { deck: draft }: { deck: DeckDraft } = $props();
  const now = $derived(
    sizeOfDeck(draft) > LIMITS.cards ? undefined : deckSchema.safeParse(draft).data,
  );
  const deck = latest(() => now);
  const hand = $derived(deck.value?.hand ?? 0);
  let drawn = $derived(hand || 1);
  let commands = $state(4);

  const rows = $derived.by(() => {
    const { cards = [], commands: each = 0 } = deck.value ?? {};
    const chits = count(each > 0 ? commands : 0).map((at) => ({
      name: `Command ${at + 1}`,
      copies: each,
    }));
    const all = [...chits, ...cards];
    const size = sum(all.map(({ copies }) => copies));
    return all.map(({ name, copies }) => ({ text: name, now: chanceAmong(drawn, copies, size) }));
  });
</script>

<div class="scrolls">
  <Panel
    job={{ answer: rows, stale: !now }}
    obstacle={now ? undefined : 'The odds will follow once this has no problems.'}
  >
    {#snippet controls()}
      <Dial
        label={hand ? 'Cards in a hand' : 'Cards drawn'}
        least={1}
        most={LIMITS.cards}
        bind:value={drawn}
      />
      {#if deck.value?.commands}
        <Dial label="Commands on the table" least={1} most={12} bind:value={commands} />
      {/if}
    {/snippet}
    {#snippet children(answer)}
      <p>
        {drawn === 1
          ? 'The top card of the whole deck:'
          : `At least one among ${counted(drawn, 'card')} from the whole deck:`}
      </p>
      {#if answer.length > 0}<ChanceBars label="Chance of each card" rows={answer} />{/if}
    {/snippet}
  </Panel>
</div>
