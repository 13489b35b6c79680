<script lang="ts">
  import { FROM_SCRATCH, PATTERNS } from '#shared/combat/procedure/patterns';
  import { counted } from '#shared/util/words';
  import ListSection from '../ListSection.svelte';
  import StartCards from '../StartCards.svelte';
  import ChancesPanel from '../analysis/ChancesPanel.svelte';
  import DuelPanel from '../analysis/DuelPanel.svelte';
  import HeatPanel from '../analysis/HeatPanel.svelte';
  import OddsTabs from '../analysis/OddsTabs.svelte';
  import SamplePanel from '../analysis/SamplePanel.svelte';
  import StepsPanel from '../analysis/StepsPanel.svelte';
  import { procedureStudy } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import ProcedureEditor from './ProcedureEditor.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const id = $derived(workshop.rules.procedures[workshop.picked('procedures')]?.id ?? '');
  const study = $derived(procedureStudy(workshop.rules, id, workshop.baselineOf(id)));

  const STARTS = [...PATTERNS, FROM_SCRATCH];
  const PANELS = {
    Chances: ChancesPanel,
    'By step': StepsPanel,
    Sample: SamplePanel,
    'Heat map': HeatPanel,
    Duel: DuelPanel,
  };
</script>

<ListSection
  {workshop}
  list="procedures"
  blanks={STARTS.map((one) => ({ label: one.title, add: () => workshop.addPattern(one) }))}
  detail={({ steps }) => counted(steps.length, 'step')}
>
  {#snippet children(procedure)}<ProcedureEditor {workshop} {procedure} {study} />{/snippet}
  {#snippet beside()}{#key id}<OddsTabs {workshop} {study} panels={PANELS} />{/key}{/snippet}
  {#snippet intro(add)}
    <p>
      A procedure says, step by step, how dice become a result. Start from the pattern nearest to
      your rules, then change its numbers and steps.
    </p>
    <StartCards
      starts={STARTS.map(({ title, summary }, at) => ({
        title,
        text: summary,
        run: () => add(at),
      }))}
    />
  {/snippet}
</ListSection>
