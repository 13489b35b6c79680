<script lang="ts">
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import Page from '../Page.svelte';
  import Orders from '../command/Orders.svelte';
  import Victory from '../command/Victory.svelte';
  import type { Workshop } from '../workshop.svelte';
  import TurnSequence from './TurnSequence.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { root, rules } = $derived(workshop);

  function allowPlannedFire(allowed: boolean): void {
    const blank = { trait: '', fallOfShot: '', deviation: '' };
    root.at('plannedFire').set(allowed ? (workshop.draft.baseline.plannedFire ?? blank) : null);
  }
</script>

<Page>
  <Fields title="Turn sequence" least={18}><TurnSequence {workshop} /></Fields>
  <Orders {workshop} />
  <Victory {workshop} />
  <Fields title="Surprise" least={18}>
    <NumberField
      label="Turns of surprise"
      hint="For a side that its scenario marks as surprised."
      of={root.at('surprise').at('turns')}
    />
    <NumberField
      label="Phases later"
      hint="In phased turns. Under other sequences it goes last."
      of={root.at('surprise').at('shift')}
    />
  </Fields>
  <Fields title="Rallying" least={18}>
    <NumberField
      label="A rally needs"
      hint={rules.moments.some(({ at }) => at === 'rally')
        ? 'Not used: a moment takes the place of this roll.'
        : "This face or higher on any of the unit's Morale dice."}
      of={root.at('rally').at('needs')}
    />
  </Fields>
  <Fields title="Planned fire" least={18}>
    <Tick
      label="Guns can plan fire on a square"
      checked={rules.plannedFire !== null}
      ontick={allowPlannedFire}
    />
    {#if rules.plannedFire}
      {const fire = $derived(root.at('plannedFire').narrowed(rules.plannedFire))}
      {const tables = $derived(workshop.choices('tables'))}
      <ChoiceField
        label="With the trait"
        of={fire.at('trait')}
        choices={workshop.choices('traits')}
      />
      <ChoiceField label="Fall of shot table" of={fire.at('fallOfShot')} choices={tables} />
      <ChoiceField label="Deviation table" of={fire.at('deviation')} choices={tables} />
    {/if}
  </Fields>
</Page>
