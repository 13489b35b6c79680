<script lang="ts">
  import { refuseAction } from '#shared/battle/engine/refusals';
  import type { Situation } from '#shared/battle/state/state';
  import { unitById } from '#shared/battle/state/units';
  import type { SavedParty } from '#shared/rules/schema/party';
  import type { Failure } from '#shared/util/result';
  import Arrival from '../play/party/Arrival.svelte';
  import PartyDialog from '../play/party/PartyDialog.svelte';
  import type { Game } from './game.svelte';
  import { chooseParty, saveParty } from './parties';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    game: Game;
    view: Situation;
    /** The unit whose members are being seen to. */
    tended: string | null;
  }

  let { session, game, view, tended = $bindable() }: Props = $props();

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
