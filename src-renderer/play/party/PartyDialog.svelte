<script lang="ts">
  import { tick } from 'svelte';
  import { refuseAction } from '#shared/battle/engine/refusals';
  import type { PartyAction } from '#shared/battle/state/actions';
  import type { Situation, Unit } from '#shared/battle/state/state';
  import { isStanding } from '#shared/battle/state/units';
  import type { Member } from '#shared/rules/schema/party';
  import Dialog from '../../ui/Dialog.svelte';
  import Newcomer from './Newcomer.svelte';
  import Tending from './Tending.svelte';

  interface Props {
    view: Situation;
    unit: Unit;
    onact: (action: PartyAction) => void;
    onsave: () => void;
    /** The user wants to choose a saved party for the unit's place. */
    onbring: () => void;
    onclose: () => void;
  }

  const { view, unit, onact, onsave, onbring, onclose }: Props = $props();
  const members = $derived(unit.party?.members ?? []);
  let adding = $state(false);
  let adder = $state<HTMLElement>();
  let refusal = $state('');

  const obstacle = $derived.by(() => {
    if (view.verdict) return 'The battle is over. Save the party to bring it to the next.';
    if (view.owed) return 'Nothing can change until the roll that is owed has been made.';
    return isStanding(unit) ? '' : 'The whole party is down. Undo brings it back.';
  });

  /** The party's own members, then one of each kind in the rules. */
  const models = $derived.by(() => {
    const all = [
      ...members,
      ...view.ruleset.unitTypes.flatMap(({ party }) => party?.members ?? []),
    ];
    const kind = ({ name }: Member): string => name.replace(/ \d+$/, '');
    return all.filter((one, at) => all.findIndex((other) => kind(other) === kind(one)) === at);
  });

  function act(action: PartyAction): boolean {
    const refused = refuseAction(view, action);
    refusal = refused?.problems.map(({ message }) => message).join(' ') ?? '';
    if (!refused) onact(action);
    return !refused;
  }

  async function stopAdding(): Promise<void> {
    adding = false;
    await tick();
    adder?.focus();
  }
</script>

<Dialog title={unit.name} wide {onclose}>
  <div class="stack">
    {#if adding}
      <Newcomer
        {members}
        {models}
        onadd={(member) => act({ type: 'addMember', unit: unit.id, member }) && stopAdding()}
        oncancel={stopAdding}
      />
    {:else}
      <ul class="plain" aria-label="Members">
        {#each members as member (member.id)}
          <Tending unit={unit.id} {member} disabled={obstacle !== ''} onact={act} />
        {:else}
          <li>It has no members, and fights as one. A saved party can take its place.</li>
        {/each}
      </ul>
      <p class="muted">
        {obstacle || 'Each change is logged and can be undone. None takes a turn.'}
      </p>
    {/if}
    <p class="error" aria-live="polite">{refusal}</p>
  </div>
  {#snippet buttons()}
    {#if !adding}
      <button
        bind:this={adder}
        disabled={!unit.party || obstacle !== ''}
        onclick={() => (adding = true)}
      >
        Add a member
      </button>
      <button disabled={!unit.party} onclick={onsave}>Save party…</button>
      <button disabled={obstacle !== ''} onclick={onbring}>Bring in a party…</button>
      <button class="primary" onclick={onclose}>Close</button>
    {/if}
  {/snippet}
</Dialog>
