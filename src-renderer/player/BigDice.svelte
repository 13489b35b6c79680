<script lang="ts">
  import { sum } from '#shared/util/lists';
  import DiceRow from '../play/tray/DiceRow.svelte';
  import { pilesOf, widthOf } from '../play/tray/tally';
  import type { ShownRoll } from './show';

  const { rolls }: { rolls: ShownRoll[] } = $props();

  /** How many dice may go on a line. Whichever count makes the dice largest is used. */
  const WIDTHS = [3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 30];

  /** A longer result is given a second line. */
  const LINE_LETTERS = 26;

  const isLong = ({ result }: ShownRoll): boolean => result.length > LINE_LETTERS;
  const handfuls = $derived(rolls.flatMap((roll) => roll.handfuls));
  const counts = $derived(handfuls.map(({ dice }) => widthOf(pilesOf(dice))));
  /** A handful of attack and one of defence need no labels while their colours tell them apart. */
  const unlabelled = $derived(
    rolls.every(
      (roll) =>
        new Set(roll.handfuls.flatMap(({ look }) => look ?? [])).size === roll.handfuls.length,
    ) && !handfuls.some(({ dice }) => dice.some(({ scoring }) => scoring)),
  );
  const alone = $derived(rolls.length === 1);
  const die = $derived.by(() => {
    const [label, words] = [
      unlabelled ? 0 : 4.7,
      alone ? 6.4 : sum(rolls.map((roll) => (isLong(roll) ? 4.9 : 3.4))),
    ];
    const sizes = WIDTHS.map((across) => {
      const lines = Math.max(1, sum(counts.map((count) => Math.ceil(count / across) || 1)));
      return `min((100cqw - ${label}rem) / ${across}, (100cqh - ${words}rem) / ${lines})`;
    });
    return `calc(max(${sizes.join(', ')}) - 4px)`;
  });
</script>

<section aria-label="Last roll">
  {#key JSON.stringify(rolls)}
    <div class={['rolls stack', { unlabelled, alone }]} style:--die={die}>
      {#each rolls as roll, index (index)}
        {const { side, who, did, result } = $derived(roll)}
        <article class="side-{side}">
          <h2 class="one-line"><strong class="side-colour">{who}</strong> {did}</h2>
          {#each roll.handfuls as handful, at (at)}<DiceRow {...handful} />{/each}
          {#if result}<p class={['one-line highlight', { long: isLong(roll) }]}>{result}</p>{/if}
        </article>
      {/each}
    </div>
  {/key}
</section>

<style>
  section {
    flex: 1;
    overflow: hidden;
    container-type: size;
  }

  .rolls {
    --beat: 0.35s;

    gap: 0.3rem;
  }

  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
  }

  h2,
  p {
    line-height: 1.25;
  }

  h2 {
    font-family: inherit;
    font-size: 1rem;
    font-weight: inherit;
  }

  p {
    padding: 0 0.5rem;
    border-radius: 0.3rem;
    font-size: 1.2rem;
    font-weight: 700;
  }

  .long {
    max-height: 2.5em;
    white-space: normal;
  }

  .alone p {
    max-height: 3.75em;
    white-space: normal;
  }

  article :global(.dice-row) {
    font-size: 0.85rem;
  }

  .unlabelled :global(.dice-row) {
    display: block;
  }

  .unlabelled :global(.dice-row > span) {
    display: none;
  }
</style>
