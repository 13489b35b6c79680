<script lang="ts">
  import { refuseAction } from '#shared/battle/refusals';
  import type { BattleView } from '#shared/battle/state';
  import { unitById } from '#shared/battle/units';
  import type { SavedParty } from '#shared/model/party';
  import type { Failure } from '#shared/result';
  import type { Game } from '../session/game.svelte';
  import { chooseParty, saveParty } from '../session/parties';
  import type { Session } from '../session/session.svelte';
  import Arrival from '../ui/party/Arrival.svelte';
  import PartyDialog from '../ui/party/PartyDialog.svelte';
  import RoundPlanner from '../ui/party/RoundPlanner.svelte';
  import { type Rounds, blowsOfRound } from './rounds.svelte';
  import { DEED_WORDS } from './wording';

  interface Props {
    session: Session;
    game: Game;
    view: BattleView;
    rounds: Rounds;
    /** The unit whose members are being seen to. */
    tended: string | null;
  }

  let { session, game, view, rounds, tended = $bindable() }: Props = $props();
  const round = $derived(rounds.pending);

  function bring(unit: string, party: SavedParty): Failure | null {
    const action = { type: 'bringParty', unit, party } as const;
    const refusal = refuseAction(view, action);
    if (!refusal) game.act(action);
    return refusal;
  }

  async function choose(): Promise<void> {
    session.arriving = await chooseParty(session);
  }
</script>

{#if round}
  {const { unit, deed } = $derived(round.order)}
  {const [attacker, target] = $derived([unit, deed.target].map((id) => unitById(view, id).name))}
  {const isAttacked = $derived(view.seats[unitById(view, unit).side] !== null)}
  {const declared = $derived(isAttacked ? 'Stand ready' : 'Declare')}
  <RoundPlanner
    {view}
    title="{DEED_WORDS[deed.kind].label}: {attacker} → {target}"
    order={round.order}
    commanded={round.commanded}
    blowsOf={(order) => blowsOfRound(view, order)}
    words={{
      confirm: view.sequence.kind === 'phased' ? declared : 'Roll',
      cancel: isAttacked ? 'Pause' : 'Cancel',
    }}
    onconfirm={(order) => rounds.confirm(order)}
    oncancel={() => rounds.cancel()}
  />
{/if}
{#if tended !== null}
  {const unit = $derived(unitById(view, tended))}
  <PartyDialog
    {view}
    {unit}
    onact={(action) => game.act(action)}
    onsave={() => saveParty(session, unit)}
    onbring={choose}
    onclose={() => (tended = null)}
  />
{/if}
{#if session.arriving}
  <Arrival
    {view}
    party={session.arriving}
    unit={tended ?? undefined}
    onbring={bring}
    onclose={() => (session.arriving = null)}
  />
{/if}
