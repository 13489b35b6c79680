<script lang="ts">
  import { ordersWait } from '#shared/battle/sequences/declaring';
  import { unitById } from '#shared/battle/state/units';
  import { type Viewer, viewFor } from '#shared/battle/view';
  import RoundPlanner from '../play/party/RoundPlanner.svelte';
  import { UNIT_ACTION_WORDS } from '../play/wording';
  import { type Rounds, asAttackBegins, blowsOfRound } from './rounds.svelte';

  const { viewer, rounds }: { viewer: Viewer; rounds: Rounds } = $props();
  const round = $derived(rounds.pending);
</script>

{#if round}
  {const view = $derived(viewFor(viewer, asAttackBegins(round.state, round.order)))}
  {const { unit, deed } = $derived(round.order)}
  {const [attacker, target] = $derived([unit, deed.target].map((id) => unitById(view, id).name))}
  {const isAttacked = $derived(view.seats[unitById(view, unit).side] !== null)}
  {const declared = $derived(isAttacked ? 'Stand ready' : 'Declare')}
  <RoundPlanner
    {view}
    title="{UNIT_ACTION_WORDS[deed.kind].label}: {attacker} → {target}"
    order={round.order}
    commanded={round.commanded}
    blowsOf={(order) => blowsOfRound(view, order)}
    words={{
      confirm: ordersWait(view) ? declared : 'Roll',
      cancel: isAttacked ? 'Pause' : 'Cancel',
    }}
    onconfirm={(order) => rounds.confirm(order)}
    oncancel={() => rounds.cancel()}
  />
{/if}
