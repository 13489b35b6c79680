<script lang="ts">
  import type { Loose } from '#shared/rules/schema/loose';
  import type { AttackKind, AttackLimits } from '#shared/rules/schema/movement';
  import { ATTACK_ACTIONS } from '#shared/rules/schema/order';
  import NumberField from '../../ui/form/NumberField.svelte';
  import { Slot } from '../../ui/form/slot';

  interface Props {
    of: Slot<Loose<AttackLimits> | undefined>;
    /** The ruleset's limits, where these are a unit type's own. */
    usual?: Loose<AttackLimits>;
  }

  const { of, usual = {} }: Props = $props();

  const LABELS: Record<AttackKind, string> = {
    melee: 'Most squares before a melee',
    shoot: 'Most squares before shooting',
    bombard: 'Most squares before bombarding',
  };
</script>

{#each ATTACK_ACTIONS as kind (kind)}
  <NumberField
    label={LABELS[kind]}
    of={new Slot(of.form, [...of.path, kind], of.value?.[kind])}
    blank={String(usual[kind] ?? (kind === 'bombard' ? 0 : 'Any'))}
    optional
  />
{/each}
<p class="muted small full-width">
  With 0, a unit either moves or makes that attack. A move is measured from its start to its end.
</p>
