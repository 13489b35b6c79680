<script lang="ts">
  import type { PartyAction } from '#shared/battle/state/actions';
  import { type Member, hpLeft } from '#shared/rules/schema/party';
  import Health from './Health.svelte';
  import { describeProfile } from './words';

  interface Props {
    unit: string;
    member: Member;
    disabled: boolean;
    onact: (action: PartyAction) => void;
  }

  const { unit, member, disabled, onact }: Props = $props();
  const who = $derived({ unit, member: member.id });
  let hp = $state<number | null>(1);

  /** An idle button is not truly disabled, since that would take the keyboard's focus from it. */
  const buttons = $derived([
    { label: 'Hurt', idle: hpLeft(member) === 0, action: { type: 'hurt', ...who, hp: hp ?? 0 } },
    { label: 'Heal', idle: member.wounds === 0, action: { type: 'heal', ...who, hp: hp ?? 0 } },
    {
      label: 'Regain a die',
      idle: member.spent === 0,
      action: { type: 'heal', ...who, hp: 0, magicDice: 1 },
    },
  ] as const);
</script>

<li>
  <span><strong>{member.name}</strong> <small class="muted">{describeProfile(member)}</small></span>
  <Health {member} />
  <input
    type="number"
    min="1"
    max="999"
    aria-label="HP to hurt or heal {member.name} by"
    {disabled}
    bind:value={hp}
  />
  {#each buttons.slice(0, member.magicDice > 0 ? 3 : 2) as { label, idle, action } (label)}
    <button
      aria-label="{label}: {member.name}"
      aria-disabled={idle}
      {disabled}
      onclick={() => idle || onact(action)}
    >
      {label}
    </button>
  {/each}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 4rem 3.8rem 3.8rem 7.4rem;
    gap: 0.4rem;
    align-items: center;
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--border);
  }

  input {
    margin-left: 0.4rem;
  }

  input,
  button {
    padding: 0.2rem 0.4rem;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
