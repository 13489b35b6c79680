<script lang="ts">
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import Page from '../Page.svelte';
  import type { Workshop } from '../workshop.svelte';
  import AttackLimits from './AttackLimits.svelte';
  import FallingBack from './FallingBack.svelte';
  import Fold from './Fold.svelte';
  import Zones from './Zones.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const movement = $derived(workshop.root.at('movement'));
  const { attackLimits, stack, joins, combine } = $derived(movement.value);

  const COMBINING = choicesFrom({ melee: 'Melee', shoot: 'Shooting', bombard: 'Bombardment' });
  const usesSeveral = $derived(stack !== 1 || joins !== null || combine.length > 0);
  const joiners = $derived([{ value: null, label: 'Nobody' }, ...workshop.choices('traits')]);
</script>

{#snippet warnings(field: 'facing' | 'combine')}
  <div class="full-width" aria-live="polite">
    {#each movement.at(field).warnings as { message } (message)}
      <p class="warning small">{message}</p>
    {/each}
  </div>
{/snippet}

<Page>
  <p class="muted">
    These rules play on any grid, so a square here is a hex too. What ground costs is under Terrain.
  </p>
  <Fields title="Moving" least={18}>
    <TickField
      label="A move may pass through friends"
      hint="It must still end where there is room."
      of={movement.at('throughFriends')}
    />
    <TickField
      label="Units have a facing"
      hint="With none, a unit has no flank or rear, and fights in every direction."
      of={movement.at('facing')}
    />
    {@render warnings('facing')}
  </Fields>
  <Zones {workshop} />
  <FallingBack {workshop} />
  <Fold
    title="Move or attack"
    about="How far a unit may move and still fight"
    inUse={Object.keys(attackLimits).length > 0}
  >
    <AttackLimits of={movement.at('attackLimits')} />
  </Fold>
  <Fold
    title="Several units"
    about="Sharing a square, commanders and combined attacks"
    inUse={usesSeveral || movement.at('stack').warnings.length > 0}
  >
    <NumberField
      label="Friends in one square"
      hint="At most. Each acts, and is attacked, by itself."
      of={movement.at('stack')}
    />
    <ChoiceField
      label="Who may join any unit"
      hint="Units with this trait take no room. Once joined, one goes with its unit and cannot be attacked."
      of={movement.at('joins')}
      choices={joiners}
    />
    <TickList
      label="Attacks on one target that add up"
      of={movement.at('combine')}
      choices={COMBINING}
    />
    {@render warnings('combine')}
    <p class="muted small full-width">For supports, add a modifier with the test Has neighbours.</p>
  </Fold>
</Page>
