<script lang="ts">
  import { MOST_ROUNDS } from '#shared/combat/parties';
  import { parseExpression } from '#shared/dice/expression';
  import { ARMOURS, MOST_MEMBERS, type Party, magicLeft } from '#shared/rules/schema/party';
  import Curves from '../../charts/Curves.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import { inWords } from '../../ui/form/slot';
  import Dial from './Dial.svelte';
  import ExpressionField from './ExpressionField.svelte';
  import Panel from './Panel.svelte';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';
  import { bandOf, comparedTables, partiesToTry } from './study';

  const { workshop, study }: PanelProps = $props();
  const parties = $derived(partiesToTry(workshop.rules));
  const attackers = $derived(parties.find(({ value }) => value === asked.attackers));
  const targets = $derived([
    ...ARMOURS.map((armour) => ({ label: inWords(armour), party: bandOf(1, { armour }) })),
    ...parties,
  ]);
  const target = $derived(targets.find(({ label }) => label === asked.target) ?? targets[1]);

  function band(): Party | undefined {
    const { count, attackBonus, damage } = asked.band;
    return parseExpression(damage).ok
      ? bandOf(count, { attackBonus, damage: [damage] })
      : undefined;
  }

  const partyAttack = $derived.by(() => {
    const party = attackers?.party ?? band();
    if (!party || !target) return null;
    const does = asked.casts ? 'cast' : 'attack';
    const members = Object.fromEntries(party.members.map(({ id }) => [id, { does }] as const));
    return { party, enemy: target.party, tactics: { members } };
  });

  const job = analyse('damage', () => {
    const tables = comparedTables(workshop.rules, study);
    return tables && partyAttack && [tables, partyAttack, asked.rounds];
  });
  const obstacle = $derived.by(() => {
    if (!partyAttack) return 'The plots will follow once the damage dice read.';
    return obstacleTo(study) ?? (job.answer?.ok ? undefined : job.answer?.problems[0]?.message);
  });
</script>

<Panel {job} {obstacle}>
  {#snippet controls()}
    <div class="three full-width">
      <Select
        label="Attackers"
        value={attackers?.value ?? ''}
        choices={[{ value: '', label: 'Like fighters' }, ...parties]}
        onpick={(id) => (asked.attackers = id)}
      />
      <Select
        label="Against"
        value={target?.label ?? ''}
        choices={targets.map(({ label }) => ({ value: label, label }))}
        onpick={(label) => (asked.target = label)}
      />
      <Dial label="Rounds" least={1} most={MOST_ROUNDS} bind:value={asked.rounds} />
      {#if !attackers}
        <Dial label="How many" least={1} most={MOST_MEMBERS} bind:value={asked.band.count} />
        <Dial label="Attack bonus" least={-99} most={99} bind:value={asked.band.attackBonus} />
        <ExpressionField label="Damage dice" bind:text={asked.band.damage} />
      {:else if attackers.party.members.some((member) => magicLeft(member) > 0)}
        <Tick
          label="Casters cast, every round"
          checked={asked.casts}
          ontick={(on) => (asked.casts = on)}
        />
      {/if}
    </div>
  {/snippet}
  {#snippet children(curves)}
    {#if curves.ok}<Curves counts="Damage dealt" curves={curves.value} />{/if}
  {/snippet}
</Panel>

<style>
  .three {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.2rem 0.6rem;
  }
</style>
