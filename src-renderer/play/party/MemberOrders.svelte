<script lang="ts">
  import type { MemberPlan } from '#shared/combat/parties';
  import { type Member, type MemberChoice, hpLeft, magicLeft } from '#shared/rules/schema/party';
  import Health from './Health.svelte';
  import { describeProfile, magicDiceInWords } from './words';

  interface Props {
    member: Member;
    /** What it does as things stand, whether it was told to or not. */
    planned: MemberPlan;
    choice: MemberChoice;
    onchoose: (choice: MemberChoice) => void;
  }

  const { member, planned, choice, onchoose }: Props = $props();
  const spells = $derived(Array.from({ length: magicLeft(member) }, (_, at) => at + 1));
  const { does, magicDice } = $derived(planned);

  /** A number is a spell of so many dice. */
  type MemberAction = 'attack' | 'other' | number;
  const action: MemberAction = $derived(
    does === 'cast' ? magicDice : does === 'other' ? does : 'attack',
  );

  function pick(picked: MemberAction): void {
    const edge = choice.edge && { edge: choice.edge };
    if (typeof picked === 'number') onchoose({ ...edge, does: 'cast', magicDice: picked });
    else onchoose({ ...edge, does: picked });
  }

  function give(edge: MemberChoice['edge'] | 'none'): void {
    const { edge: former, ...rest } = choice;
    onchoose(edge === 'none' ? rest : { ...rest, edge });
  }
</script>

<li>
  <span title={describeProfile(member)}>{member.name}</span>
  <Health {member} />
  {#if hpLeft(member) > 0}
    <select aria-label="What {member.name} does" bind:value={() => action, pick}>
      <option value="attack">Attacks</option>
      {#each spells as dice (dice)}
        <option value={dice}>Casts {magicDiceInWords(dice)}</option>
      {/each}
      <option value="other">Something else</option>
    </select>
    <select
      aria-label="Advantage for {member.name}"
      disabled={does === 'other'}
      bind:value={() => choice.edge ?? 'none', give}
    >
      <option value="none">No advantage</option>
      <option value="advantage">Advantage</option>
      <option value="disadvantage">Disadvantage</option>
    </select>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 10.6rem 8.6rem;
    gap: 0.4rem;
    align-items: center;
    min-height: 2.1rem;
  }

  select {
    padding: 0.2rem 0.25rem;
  }
</style>
