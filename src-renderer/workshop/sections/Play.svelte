<script lang="ts">
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import Page from '../Page.svelte';
  import type { Workshop } from '../workshop.svelte';
  import TurnSequence from './TurnSequence.svelte';

  const { workshop }: { workshop: Workshop } = $props();
  const { root, rules } = $derived(workshop);
  const switches = $derived(root.at('switches'));
  const blocked = $derived(switches.at('blocked'));

  const PENALTIES = choicesFrom({
    marker: 'Gains a marker, or else loses 1 SP',
    loss: 'Loses 1 SP',
    nothing: 'Suffers nothing',
  });

  function allowPlannedFire(allowed: boolean): void {
    const blank = { trait: '', fallOfShot: '', deviation: '' };
    root.at('plannedFire').set(allowed ? (workshop.draft.baseline.plannedFire ?? blank) : null);
  }
</script>

<Page>
  <Fields title="Turn sequence" least={18}><TurnSequence {workshop} /></Fields>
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
  <Fields title="Victory and rallying" least={18}>
    <NumberField
      label="An army breaks on losing (%)"
      hint="Of its starting strength, rounded up."
      of={root.at('victory').at('breakPercent')}
    />
    <NumberField
      label="A rally needs"
      hint="This face or higher on any of the unit's Morale dice."
      of={root.at('rally').at('needs')}
    />
  </Fields>
  <Fields title="Close combat" least={18}>
    <Select
      label="A unit that cannot fall back"
      value={blocked.value.penalty}
      choices={PENALTIES}
      onpick={(penalty) =>
        blocked.set(
          penalty === 'marker'
            ? { penalty, marker: rules.markers[0]?.id ?? '' }
            : penalty === 'effect'
              ? { penalty, effect: '1 SP', each: false }
              : { penalty },
        )}
    />
    {#if blocked.value.penalty === 'marker'}
      <ChoiceField
        label="The marker"
        hint="A unit that had it already loses 1 SP."
        of={blocked.narrowed(blocked.value).at('marker')}
        choices={workshop.choices('markers')}
      />
    {/if}
    <TickField
      label="Units get stuck in"
      hint="One that starts directly in front of an enemy can only stay, or withdraw one square."
      of={switches.at('stuckIn')}
    />
    <TickField
      label="A melee attacker advances"
      hint="It moves into the square that its enemy leaves."
      of={switches.at('advance')}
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
