<script lang="ts">
  import { FROM_SCRATCH, PATTERNS } from '#shared/combat/procedure/patterns';
  import { speechOf } from '#shared/rules/speech';
  import { counted } from '#shared/util/words';
  import ListSection from '../ListSection.svelte';
  import StartCards from '../StartCards.svelte';
  import OddsTabs from '../analysis/OddsTabs.svelte';
  import { MOMENT_PANELS, PROCEDURE_PANELS } from '../analysis/panels';
  import { procedureStudy } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import ProcedureEditor from './ProcedureEditor.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const id = $derived(workshop.rules.procedures[workshop.picked('procedures')]?.id ?? '');
  const study = $derived(procedureStudy(workshop.rules, id, workshop.baselineOf(id)));

  const panels = $derived(
    speechOf(workshop.rules, id) === 'fight' ? PROCEDURE_PANELS : MOMENT_PANELS,
  );
  // A stat or a die can only be a ruleset's.
  const starts = $derived(
    [...PATTERNS, FROM_SCRATCH].filter(
      ({ stats, dice }) => !workshop.draft.usual || !(stats ?? dice),
    ),
  );
</script>

<ListSection
  {workshop}
  list="procedures"
  blanks={starts.map((one) => ({
    label: one.title,
    add: () => workshop.addPattern(one, 'procedures'),
  }))}
  detail={({ steps }) => counted(steps.length, 'step')}
>
  {#snippet children(procedure)}<ProcedureEditor {workshop} {procedure} {study} />{/snippet}
  {#snippet beside()}{#key id}<OddsTabs {workshop} {study} {panels} />{/key}{/snippet}
  {#snippet intro(add)}
    <p>
      A procedure says, step by step, how dice become a result. Start from the pattern nearest to
      your rules, then change its numbers and steps.
    </p>
    <StartCards
      starts={starts.map(({ title, summary }, at) => ({
        title,
        text: summary,
        run: () => add(at),
      }))}
    />
    <p class="row">
      <button onclick={() => workshop.reveal(['moments'])}>Command and events</button>
      <span class="muted">For command rolls, break tests, weather and the like.</span>
    </p>
  {/snippet}
</ListSection>
