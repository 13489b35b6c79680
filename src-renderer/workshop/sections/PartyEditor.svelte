<script lang="ts">
  import { tick } from 'svelte';
  import { nameOf } from '#shared/edit/items';
  import { type MemberDraft, type PartyDraft, nextMember } from '#shared/edit/members';
  import { MOST_MEMBERS } from '#shared/rules/schema/party';
  import MemberFields from '../../play/party/MemberFields.svelte';
  import { PROTECTION_WORDS } from '../../play/party/words';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';

  const { party }: { party: Slot<PartyDraft> } = $props();
  const members = $derived(party.at('members'));
  const count = $derived(members.value.length);
  const { playerCharacters } = $derived(party.value);
  let list: HTMLElement;

  const ARMOUR_WORDS = { true: 'An average party', false: 'The first target’s armour' };
  const ownProblems = $derived(
    party.problems.filter(({ path = [] }) => path.length <= members.path.length),
  );

  async function reach(at: number): Promise<void> {
    await tick();
    const details = list.querySelectorAll('details')[at];
    if (details) details.open = true;
    details?.querySelector('input')?.focus();
  }

  function insert(at: number, model?: MemberDraft): void {
    members.update((all) => all.splice(at, 0, nextMember(members.value, model)));
    void reach(at);
  }

  function moveUp(at: number): void {
    members.update((all) => all.splice(at - 1, 0, ...all.splice(at, 1)));
    void reach(at - 1);
  }

  function remove(at: number): void {
    members.at(at).remove();
    void reach(Math.min(at, count - 1));
  }
</script>

<Fields least={14}>
  <TickField
    label="Player characters"
    hint="Decides what is usual for the two settings below."
    of={party.at('playerCharacters')}
  />
  <ChoiceField
    label="Protected at full health"
    of={party.at('protection')}
    choices={[
      { value: null, label: `As usual: ${playerCharacters ? 'everyone' : 'nobody'}` },
      ...choicesFrom(PROTECTION_WORDS),
    ]}
  />
  <ChoiceField
    label="Attackers reckon with"
    of={party.at('averageArmour')}
    choices={[
      { value: null, label: `As usual: ${ARMOUR_WORDS[`${playerCharacters}`].toLowerCase()}` },
      { value: true, label: ARMOUR_WORDS.true },
      { value: false, label: ARMOUR_WORDS.false },
    ]}
  />
</Fields>
<div class="stack" role="group" aria-label="Members" bind:this={list}>
  {#each members.items() as member, at (at)}
    {const { hp, damage, armour } = $derived(member.value)}
    {const faulty = $derived(member.problems.length > 0)}
    <details class="card" {@attach (details) => void (faulty && (details.open = true))}>
      <summary class={{ error: faulty }}>
        <strong>{nameOf(member.value)}</strong>
        <span class="muted">{[`${hp} HP`, ...damage, armour].join(', ')}</span>
      </summary>
      <MemberFields {member} />
      <div class="row">
        <button disabled={count >= MOST_MEMBERS} onclick={() => insert(at + 1, member.value)}>
          Copy member
        </button>
        <button disabled={at === 0} onclick={() => moveUp(at)}>Move up</button>
        <button data-once disabled={count <= 1} onclick={() => remove(at)}>Delete member</button>
      </div>
    </details>
  {/each}
  {#each ownProblems as { message } (message)}<p class="error">{message}</p>{/each}
  <div class="row">
    <button disabled={count >= MOST_MEMBERS} onclick={() => insert(count)}>Add member</button>
    <p class="muted">Damage finds them in this order, unless the attacker chooses.</p>
  </div>
</div>

<style>
  .stack {
    gap: 0.3rem;
  }

  details {
    padding-block: 0.35rem;
  }

  details[open] summary {
    margin-bottom: 0.5rem;
  }

  .row {
    margin: 0.4rem 0 0.3rem;
    font-size: 0.9rem;
  }

  button {
    flex: none;
  }
</style>
