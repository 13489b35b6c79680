<!-- A campaign's battles from left to right, the roads between them, and the way that it has gone. -->
<script lang="ts">
  import { RESULTS, describeResult, linkFor, reachedFrom } from '#shared/campaign/road';
  import type { CampaignDraft } from '#shared/campaign/draft';
  import type { Fought } from '#shared/rules/schema/campaign';
  import type { Side } from '#shared/rules/schema/side';
  import { nameIn } from '#shared/util/lists';
  import MapPicture from '../play/MapPicture.svelte';
  import SideMark from '../play/SideMark.svelte';
  import { CARD_WIDTH, layOutRoad, mapOf } from './roadLayout';

  interface Props {
    plan: CampaignDraft;
    fought?: readonly Fought[];
    /** The id of the battle or ending that play has come to, if it has begun. */
    now?: string;
    picked?: string | null;
    onpick: (id: string) => void;
  }

  const { plan, fought = [], now, picked = null, onpick }: Props = $props();
  const { places, roads, columns, height } = $derived(layOutRoad(plan));
  const ahead = $derived(now === undefined ? null : reachedFrom(plan.battles, now));
  const stops = $derived([...plan.battles, ...plan.endings]);
  const key = $derived({
    'side-0': `Won by ${plan.sides[0].name}`,
    'side-1': `Won by ${plan.sides[1].name}`,
    either: 'Won by either',
    drawn: 'A draw',
  });

  const recordOf = (id: string): Fought | undefined => fought.find(({ battle }) => battle === id);
  const isPassed = (id: string): boolean => ahead !== null && !ahead.has(id) && !recordOf(id);
  const styleOf = (results: readonly (Side | null)[]): string => {
    const [only, ...others] = results.filter((one) => one !== null);
    return others.length > 0 ? 'either' : only === undefined ? 'drawn' : `side-${only}`;
  };

  function whereNext({ next }: CampaignDraft['battles'][number]): string {
    return RESULTS.map(
      (winner) => `${describeResult(plan.sides, winner)}: ${nameIn(stops, linkFor(next, winner))}.`,
    ).join(' ');
  }
</script>

<section class="stack" aria-label="The road">
  <div class="scrolls">
    <div class="road" style:min-width="{columns * 12.5}rem" style:height="{height}rem">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {#each roads as { from, results, path }, at (at)}
          {const record = $derived(recordOf(from))}
          {const isTaken = $derived(record !== undefined && results.includes(record.winner))}
          <path
            d={path}
            class={[
              styleOf(results),
              { taken: isTaken, passed: ahead && !isTaken && !ahead.has(from) },
            ]}
          />
        {/each}
      </svg>
      <ol class="plain">
        {#each places as { stop, x, y }, at (at)}
          {const record = $derived(recordOf(stop.id))}
          <li style:left="{x}%" style:top="{y}%" style:width="{(CARD_WIDTH * 100) / columns}%">
            <button
              class={['card pickable', { passed: isPassed(stop.id), picked: stop.id === picked }]}
              aria-current={stop.id === now ? 'step' : undefined}
              title={'next' in stop ? whereNext(stop) : stop.text}
              onclick={() => onpick(stop.id)}
            >
              {#if 'next' in stop}
                {const map = $derived(mapOf(plan, stop))}
                <span class="map">
                  {#if map}<MapPicture of={map} />{/if}
                </span>
                <span class="words">
                  <strong>{stop.name}</strong>
                  {#if record}
                    <small class="side-colour side-{record.winner}">
                      {describeResult(plan.sides, record.winner)}
                    </small>
                  {:else if ahead}
                    <small class="muted">
                      {stop.id === now
                        ? 'You are here'
                        : isPassed(stop.id)
                          ? 'Passed by'
                          : 'May come'}
                    </small>
                  {/if}
                </span>
              {:else}
                <span class="ending row">
                  {#if stop.winner !== null}<SideMark side={stop.winner} />{/if}
                  <span class="one-line">{stop.name}</span>
                </span>
              {/if}
            </button>
          </li>
        {/each}
      </ol>
    </div>
  </div>
  <ul class="key plain row wrap muted">
    {#each Object.entries(key) as [style, label] (style)}
      {#if roads.some(({ results }) => styleOf(results) === style)}
        <li class="row">
          <svg viewBox="0 0 30 6" aria-hidden="true"><path class={style} d="M0 3H30" /></svg>
          {label}
        </li>
      {/if}
    {/each}
  </ul>
</section>

<style>
  section {
    flex: none;
    gap: 0.2rem;
    padding: 0.6rem 1rem 0.4rem;
    border-bottom: 1px solid var(--border);
    background: var(--well);
  }

  .road {
    position: relative;
    max-width: 90rem;
    margin: auto;
  }

  .road svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    position: absolute;
  }

  path {
    fill: none;
    stroke: var(--side, var(--muted));
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  path.side-1 {
    stroke-dasharray: 7 4;
  }

  path.drawn {
    stroke-dasharray: 2 4;
  }

  path.taken {
    stroke-width: 5;
  }

  path.passed {
    opacity: 0.25;
  }

  .road li {
    position: absolute;
    translate: 0 -50%;
  }

  button {
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: 0;
    overflow: hidden;
    outline-offset: -2px;
  }

  button[aria-current] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }

  button.picked {
    border-color: var(--accent);
    background: var(--raised);
  }

  button.passed {
    border-style: dashed;
    background: var(--well);
    color: var(--muted);
  }

  .passed .map {
    opacity: 0.45;
    filter: grayscale(1);
  }

  .map {
    flex: none;
    width: 4.8rem;
    height: 4.8rem;
  }

  .words {
    display: grid;
    max-height: 4.8rem;
    padding: 0 0.5rem;
    overflow-wrap: anywhere;
  }

  strong {
    font: 600 1.1rem/1.15 var(--serif);
  }

  .ending {
    min-width: 0;
    padding: 0.3rem 0.6rem;
  }

  .key {
    justify-content: center;
    gap: 0 1.2rem;
    font-size: 0.8rem;
  }

  .key svg {
    width: 30px;
    height: 6px;
  }
</style>
