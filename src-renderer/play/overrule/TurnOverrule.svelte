<script lang="ts">
  import type { Action } from '#shared/battle/state/actions';
  import { SEQUENCE_KINDS, SEQUENCE_NAMES, rulesWithSequence } from '#shared/rules/schema/sequence';
  import OverruleForm from './OverruleForm.svelte';
  import type { OverruleProps } from './topic';

  const common: OverruleProps = $props();
  const { ruleset, turn } = $derived(common.view);

  const sequences = $derived(
    SEQUENCE_KINDS.flatMap((kind) => {
      const { sequence, charts } = rulesWithSequence(ruleset, kind);
      if (kind !== 'phased') return { label: SEQUENCE_NAMES[kind], sequence };
      return charts.map(({ id, name }) => ({
        label: `${SEQUENCE_NAMES[kind]}: ${name}`,
        sequence: { kind, chart: id },
      }));
    }),
  );
  let chosen = $derived(
    sequences.findIndex(
      ({ sequence }) => JSON.stringify(sequence) === JSON.stringify(ruleset.sequence),
    ),
  );

  function action(): Action {
    return { type: 'restartTurn', sequence: sequences[chosen]?.sequence ?? ruleset.sequence };
  }
</script>

<OverruleForm {...common} title="Start turn {turn} again" confirm="Start again" {action}>
  <label class="full-width">
    Turn sequence
    <select bind:value={chosen} data-first>
      {#each sequences as { label }, index (index)}<option value={index}>{label}</option>{/each}
    </select>
  </label>
  <p class="full-width muted">
    Every unit may act again, and new units and Initiatives take their places. Losses and markers
    stay.
  </p>
</OverruleForm>
