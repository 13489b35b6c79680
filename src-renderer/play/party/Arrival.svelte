<script lang="ts">
  import type { Situation } from '#shared/battle/state/state';
  import { isBareBase, isStanding, sideName } from '#shared/battle/state/units';
  import { type SavedParty, rested } from '#shared/rules/schema/party';
  import type { Failure } from '#shared/util/result';
  import Dialog from '../../ui/Dialog.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import MemberList from './MemberList.svelte';

  interface Props {
    view: Situation;
    party: SavedParty;
    /** The unit to suggest. Otherwise it is the one most like the party. */
    unit?: string;
    /** Gives the reason if the party cannot come. */
    onbring: (unit: string, party: SavedParty) => Failure | null;
    onclose: () => void;
  }

  const { view, party, unit, onbring, onclose }: Props = $props();
  const units = $derived(
    Object.values(view.units).filter((one) => isStanding(one) && !isBareBase(one)),
  );
  const likeliest = $derived(
    units.find(({ name }) => name === party.name) ??
      units.find((one) => one.party?.playerCharacters === party.playerCharacters) ??
      units[0],
  );
  let picked = $state<string>();
  const place = $derived(picked ?? unit ?? likeliest?.id ?? '');
  let rests = $state(false);
  const arriving = $derived(rests ? rested(party) : party);
  let refusal = $state('');

  function bring(): void {
    const refused = onbring(place, arriving);
    if (refused) refusal = refused.problems.map(({ message }) => message).join(' ');
    else onclose();
  }
</script>

<Dialog title="Bring in {party.name}" {onclose}>
  <div class="stack">
    {#if party.notes}<p class="muted">{party.notes}</p>{/if}
    <MemberList label="Members" members={arriving.members} />
    {#if party.members.some(({ wounds, spent }) => wounds + spent > 0)}
      <Tick
        label="Rest first"
        hint="Heals every wound and gives back every magic die."
        checked={rests}
        ontick={(on) => (rests = on)}
      />
    {/if}
    <Select
      label="In the place of"
      hint="In {view.setting.name}. It moves and is drawn as that unit was."
      value={place}
      choices={units.map(({ id, name, side }) => ({
        value: id,
        label: `${name} (${sideName(view, side)})`,
      }))}
      onpick={(id) => (picked = id)}
    />
    <p class="error" aria-live="polite">{refusal}</p>
  </div>
  {#snippet buttons()}
    <button onclick={onclose}>Cancel</button>
    <button class="primary" onclick={bring}>Bring in</button>
  {/snippet}
</Dialog>
