<script lang="ts">
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import Select from '../../ui/form/Select.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import ZoneDiagram from './ZoneDiagram.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const movement = $derived(workshop.root.at('movement'));
  const { facing, zone, zoneEffect } = $derived(movement.value);

  const ZONES = choicesFrom({
    ahead: 'The square ahead',
    front: 'The adjacent squares to its front',
    allRound: 'Every adjacent square',
    none: 'Nothing: there are no zones',
  });
  const EFFECTS = choicesFrom({
    stops: 'Must stop',
    locks: 'Must stop, and cannot move out again',
    nothing: 'May move on',
  });
  const zones = $derived(
    ZONES.filter(({ value }) => facing || value === 'allRound' || value === 'none'),
  );
</script>

<Fields title="Zones of control" least={18}>
  <div class="stack">
    <Select
      label="A unit controls"
      hint={facing ? undefined : 'With no facing, any zone is all round.'}
      value={facing || zone === 'none' ? zone : 'allRound'}
      choices={zones}
      onpick={(picked) => movement.at('zone').set(picked)}
    />
    {#if zone !== 'none'}
      <ChoiceField
        label="An enemy that enters its zone"
        of={movement.at('zoneEffect')}
        choices={EFFECTS}
      />
    {/if}
  </div>
  <div class="row diagrams">
    <ZoneDiagram rules={movement.value} grid="squares" caption="Squares" />
    <ZoneDiagram rules={movement.value} grid="diagonals" caption="With diagonals" />
    <ZoneDiagram rules={movement.value} grid="hexColumns" caption="Hexes" />
  </div>
  {#if zone !== 'none' && zoneEffect !== 'locks'}
    <TickField
      label="Units get stuck in"
      hint="One that starts in an enemy’s zone can only stay, or withdraw one square and not attack."
      of={workshop.root.at('switches').at('stuckIn')}
    />
  {/if}
</Fields>

<style>
  .diagrams {
    gap: 1rem;
    justify-content: center;
  }
</style>
