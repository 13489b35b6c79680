<script lang="ts">
  import type { Blow } from '#shared/battle/fighting/engagement';
  import { roundPlanOf } from '#shared/battle/fighting/tactics';
  import type { Situation } from '#shared/battle/state/state';
  import type { Tactics } from '#shared/rules/schema/party';
  import SideMark from '../SideMark.svelte';
  import BlowOdds from '../odds/BlowOdds.svelte';
  import MemberList from './MemberList.svelte';
  import MemberOrders from './MemberOrders.svelte';
  import TargetOrder from './TargetOrder.svelte';

  interface Props {
    view: Situation;
    blow: Blow;
    /** Left out for a party whose choices are not the user's. */
    onchange?: (change: Tactics) => void;
  }

  const { view, blow, onchange }: Props = $props();
  const { name, party, tactics } = $derived(blow.strike.striker);
  const plan = $derived(roundPlanOf(blow));
</script>

<section aria-label={name}>
  <div>
    <h3 class="row card-title"><SideMark side={blow.striker.side} /> {name}</h3>
    {#if party && plan && onchange}
      <ul class="plain" aria-label="What {name} does">
        {#each party.members as member, at (member.id)}
          {const planned = $derived(plan.members[at])}
          {#if planned}
            <MemberOrders
              {member}
              {planned}
              choice={tactics?.members?.[member.id] ?? {}}
              onchoose={(choice) => onchange({ members: { [member.id]: choice } })}
            />
          {/if}
        {/each}
      </ul>
    {:else if party}
      <div class="theirs"><MemberList label="Members of {name}" members={party.members} /></div>
    {/if}
  </div>
  <div>
    {#if plan && blow.strike.target.party}
      <h4 class="eyebrow">Targets, in order</h4>
      <TargetOrder
        label="Targets of {name}"
        targets={plan.targets}
        onorder={onchange && ((targets) => onchange({ targets }))}
      />
      {#if plan.targets.some(({ flying }) => flying)}
        <p class="muted">Only ranged attacks and spells reach flyers.</p>
      {/if}
    {/if}
  </div>
  <BlowOdds {view} {blow} />
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 36fr) minmax(0, 16fr) minmax(0, 27fr);
    gap: 1.2rem;
    align-items: start;
    padding-top: 0.6rem;
    border-top: 1px solid var(--border);
    font-size: 0.92rem;
  }

  h3 {
    margin-bottom: 0.25rem;
  }

  h4 {
    margin: 0.35rem 0 0.3rem;
  }

  .theirs {
    max-width: 16rem;
  }

  @media (max-width: 1100px) {
    section {
      grid-template-columns: 1fr 1fr;
    }

    section > :first-child {
      grid-column: span 2;
    }
  }
</style>
