<script lang="ts">
  import { hostOf, terrainAt, unitsAt } from '#shared/battle/movement/ground';
  import type { Situation } from '#shared/battle/state/state';
  import { isBareBase, isWaitingToJoin, strengthWord } from '#shared/battle/state/units';
  import { describeOnward } from '#shared/present/standings';
  import { describeTerrain } from '#shared/rules/wording';
  import UnitCard from '../play/UnitCard.svelte';
  import MemberList from '../play/party/MemberList.svelte';
  import { whyBarred } from '../play/wording';
  import OrderButtons from './OrderButtons.svelte';
  import type { Commander } from './commander.svelte';

  interface Props {
    view: Situation;
    commander: Commander;
    /** While the left panel is folded, the order buttons are in the status line instead. */
    withOrders: boolean;
    ontend: () => void;
  }

  const { view, commander, withOrders, ontend }: Props = $props();
  const { shown, hovered, draft } = $derived(commander);
  const square = $derived(hovered ?? shown?.at);
  const objective = $derived(view.objectives.find((one) => one.square === square));
  const host = $derived(shown && hostOf(view, shown));
  const barred = $derived(shown && whyBarred(view, shown));
  const others = $derived(unitsAt(view, shown?.at ?? null).filter(({ id }) => id !== shown?.id));
</script>

<section class="card stack" aria-label="Selected unit">
  {#if shown}
    <UnitCard {view} unit={shown} />
    {#if barred}<p class="warning small">{barred}.</p>{/if}
    {#if describeOnward(shown)}<p class="small">It {describeOnward(shown)}.</p>{/if}
    {#if host}<p class="muted small">
        Goes wherever {host.name} goes, and cannot be attacked.
      </p>{/if}
    {#if isWaitingToJoin(view, shown)}<p class="small">
        Has had its move, and may still join an attack.
      </p>{/if}
    {#if others.length > 0}
      <div class="row wrap small" role="group" aria-label="Also on {shown.at}">
        <span class="muted">Also here:</span>
        {#each others as { id, name } (id)}<button onclick={() => commander.select(id)}>
            {name}
          </button>{/each}
      </div>
    {/if}
    {#if shown.party}
      <div class="members scrolls">
        <MemberList label="Members" members={shown.party.members} />
      </div>
    {/if}
    {#if strengthWord(view, shown.id) === 'HP' && !isBareBase(shown)}
      <button onclick={ontend}>
        {shown.party ? 'Heal, hurt, add or save' : 'Bring in a party'}…
        <kbd aria-hidden="true">Y</kbd>
      </button>
    {/if}
  {:else}
    <p class="empty muted">
      {#if commander.ready.length > 0}Click a unit to give it an order, or press <kbd>N</kbd>.{/if}
      Point at any unit to see its values.
    </p>
  {/if}
  {#if withOrders && draft && shown}<OrderButtons {view} {commander} {draft} unit={shown} />{/if}
  {#if square}
    <p class="ground muted small">
      {square} · {describeTerrain(view.ruleset, terrainAt(view, square))}
      {#if objective}· {objective.name}, worth {objective.points}{/if}
    </p>
  {/if}
</section>

<style>
  /* Tall enough for most units, so that the panels below stay still. */
  section {
    flex: none;
    min-height: 17.5rem;
    padding: 0.6rem;
  }

  .members {
    max-height: 8.4rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--border);
  }

  button {
    padding: 0.15rem 0.4rem;
    font-size: 0.88rem;
  }

  .empty {
    margin: auto 1rem;
    text-align: center;
  }

  .ground {
    margin-top: auto;
  }
</style>
