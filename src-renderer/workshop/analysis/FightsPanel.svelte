<script lang="ts">
  import { MOST_FIGHTS } from '#shared/combat/parties';
  import { SIDES } from '#shared/rules/schema/side';
  import Curves from '../../charts/Curves.svelte';
  import { finePercent } from '../../charts/figures';
  import Select from '../../ui/form/Select.svelte';
  import Dial from './Dial.svelte';
  import Figures from './Figures.svelte';
  import Panel from './Panel.svelte';
  import { type PanelProps, analyse, asked, obstacleTo } from './questions.svelte';
  import { type NamedParty, comparedTables, partiesToTry } from './study';

  interface Props extends PanelProps {
    /** The unit type to put first, where the panel is about one. */
    first?: string;
  }

  const { workshop, study, first }: Props = $props();
  const parties = $derived(partiesToTry(workshop.rules));
  const partyWith = (id: string): NamedParty | undefined =>
    parties.find(({ value }) => value === id);
  const one = $derived(partyWith(first ?? asked.rivals[0]) ?? parties[0]);
  const other = $derived(partyWith(asked.rivals[1]) ?? parties.find((party) => party !== one));
  const isUnfit = $derived(first !== undefined && one?.value !== first);

  const job = analyse('fights', () => {
    const tables = comparedTables(workshop.rules, study);
    if (!tables || !one || !other || isUnfit) return null;
    return [tables, [one.party, other.party], asked.fights];
  });
  const obstacle = $derived(
    isUnfit ? 'The fights will follow once the party has no problems.' : obstacleTo(study),
  );
</script>

<Panel {job} {obstacle} margin={job.answer?.[0]?.margin} marginOf="in each rate">
  {#snippet controls()}
    <div class="row full-width">
      {#each SIDES.slice(first === undefined ? 0 : 1) as side (side)}
        <Select
          label={side === 0 ? 'This party' : 'Against'}
          value={(side === 0 ? one : other)?.value ?? ''}
          choices={parties}
          onpick={(id) => (asked.rivals[side] = id)}
        />
      {/each}
      <Dial label="Fights" least={100} most={MOST_FIGHTS} bind:value={asked.fights} />
    </div>
  {/snippet}
  {#snippet children(ways)}
    {#if !isUnfit}
      <Figures
        label="Fights to the finish"
        headings={['Who wins', one?.label ?? '', other?.label ?? '', 'Draw', 'Rounds']}
        rows={ways.map(({ label, winRates, drawRate, meanRounds }) => [
          label,
          ...[...winRates, drawRate].map(finePercent),
          meanRounds.toFixed(1),
        ])}
      />
      <Curves counts="Rounds fought" curves={ways} />
    {/if}
  {/snippet}
</Panel>

<style>
  .row {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
</style>
