<script lang="ts">
  import type { MomentOdds } from '#shared/battle/foresight/moments';
  import type { Situation } from '#shared/battle/state/state';
  import OddsBars from './OddsBars.svelte';
  import { momentRows } from './momentRows';

  interface Props {
    view: Situation;
    moments: readonly MomentOdds[];
    /** What comes before each moment's name. */
    lead?: string;
    /** What it means for one to have no effect. */
    nothing?: string;
  }

  const { view, moments, lead = '', nothing = 'No effect' }: Props = $props();
</script>

{#each moments as moment, index (index)}
  <div>
    <h4>{lead}{moment.name}</h4>
    <OddsBars label="Chances for {moment.name}" rows={momentRows(moment, view.ruleset, nothing)} />
  </div>
{/each}

<style>
  h4 {
    font-size: 0.95rem;
    font-weight: 650;
  }
</style>
