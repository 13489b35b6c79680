<script lang="ts">
  import { refuseAction } from '#shared/battle/engine/refusals';
  import type { Situation } from '#shared/battle/state/state';
  import { unitById } from '#shared/battle/state/units';
  import type { SavedParty } from '#shared/rules/schema/party';
  import type { Failure } from '#shared/util/result';
  import Arrival from '../play/party/Arrival.svelte';
  import PartyDialog from '../play/party/PartyDialog.svelte';
  import type { Game } from './game.svelte';
  import type { Session } from './session';

  interface Props {
    session: Session<'parties'>;
    game: Game;
    view: Situation;
    /** The unit whose members are being seen to. */
    tended: string | null;
  }

  let { session, game, view, tended = $bindable() }: Props = $props();
  const { parties } = $derived(session);

  function bring(unit: string, party: SavedParty): Failure | null {
    const action = { type: 'bringParty', unit, party } as const;
    const refusal = refuseAction(view, action);
    if (!refusal) game.act(action);
    return refusal;
  }
</script>

{#if tended !== null}
  {const unit = $derived(unitById(view, tended))}
  <PartyDialog
    {view}
    {unit}
    onact={(action) => game.act(action)}
    onsave={() => parties.save(unit)}
    onbring={() => parties.choose()}
    onclose={() => (tended = null)}
  />
{/if}
{#if parties.arriving}
  <Arrival
    {view}
    party={parties.arriving}
    unit={tended ?? undefined}
    onbring={bring}
    onclose={() => (parties.arriving = null)}
  />
{/if}
