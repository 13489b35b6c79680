<script lang="ts">
  import { nameOf } from '#shared/edit/items';
  import { BLANK_PARTY } from '#shared/edit/members';
  import type { RulesetDraft } from '#shared/edit/rulesetDraft';
  import { FIGURES } from '#shared/rules/schema/looks';
  import { TABLE_USES } from '#shared/rules/schema/unitType';
  import PictureField from '../../pictures/PictureField.svelte';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Slot, choicesOf, inWords } from '../../ui/form/slot';
  import NameField from '../NameField.svelte';
  import type { Workshop } from '../workshop.svelte';
  import AttackLimits from './AttackLimits.svelte';
  import Fold from './Fold.svelte';
  import PartyEditor from './PartyEditor.svelte';

  interface Props {
    workshop: Workshop;
    type: Slot<RulesetDraft['unitTypes'][number]>;
  }

  const { workshop, type }: Props = $props();
  const { longShot, shooting, party } = $derived(type.value);
  const permits = $derived(party && '0 forbids it.');
  const levels = $derived([
    ...workshop.rules.technology.map((name, at) => ({ value: at + 1, label: `${at + 1} ${name}` })),
    { value: null, label: 'As its army' },
  ]);

  const { stats, counters } = $derived(workshop.rules);
  const carried = $derived(counters.filter(({ of }) => of === 'unit'));

  function makeParty(wanted: boolean): void {
    if (!wanted) {
      workshop.session.messages.say('Deleted its members. Undo brings them back.');
      return type.at('party').remove();
    }
    const before = workshop.draft.baseline.unitTypes.find(({ id }) => id === type.value.id);
    type.at('party').set(before?.party ?? BLANK_PARTY);
  }
</script>

<Fields>
  <NameField {workshop} list="unitTypes" of={type} />
  <ChoiceField label="Drawn as" of={type.at('figure')} choices={choicesOf(FIGURES)} />
  <ChoiceField label="Technology" of={type.at('level')} choices={levels} />
</Fields>
<Fields title="Profile" least={7}>
  {#if !party}<NumberField label="SP" of={type.at('sp')} />{/if}
  <NumberField label="Move" of={type.at('move')} />
  <NumberField label="Melee" of={type.at('melee')} hint={permits} />
  <NumberField label="Morale" of={type.at('morale')} />
  <NumberField label="Initiative" of={type.at('initiative')} />
  <TickList
    label="Traits"
    of={type.at('traits')}
    choices={workshop.choices('traits')}
    empty="These rules have no traits."
  />
</Fields>
{#if stats.length + carried.length > 0}
  <Fields title="Stats and counters" least={7}>
    {#each stats as stat (stat.id)}
      {const of = $derived(type.at('stats').entry(stat.id))}
      <NumberField label={nameOf(stat)} {of} blank={String(stat.default)} optional />
    {/each}
    {#each carried as counter (counter.id)}
      {const of = $derived(type.at('counters').entry(counter.id))}
      <NumberField label={nameOf(counter)} {of} blank={String(counter.start)} optional />
    {/each}
  </Fields>
{/if}
<Fields title="Party">
  <Tick
    label="A party with members"
    hint="Their HP are its strength. On a one-roll table they give its AP."
    checked={party !== undefined}
    ontick={makeParty}
  />
</Fields>
{#if party}
  <PartyEditor party={type.at('party').narrowed(party)} />
  <Fields least={14}>
    <NumberField label="Priced at a strength of" hint="For its points only." of={type.at('sp')} />
  </Fields>
{/if}
<Fields title="Fire" least={7}>
  <NumberField label="Shooting" of={type.at('shooting')} hint={permits} />
  <NumberField label="Shooting range" of={type.at('shootingRange')} />
  <NumberField label="Bombard" of={type.at('bombard')} hint={permits} />
  <NumberField label="Bombard range" of={type.at('bombardRange')} />
  <Tick
    label="Shooting differs at long range"
    checked={longShot !== null}
    ontick={(on) => type.at('longShot').set(on ? { beyond: 1, shooting } : null)}
  />
  {#if longShot}
    {const long = $derived(type.at('longShot').narrowed(longShot))}
    <NumberField label="Beyond" of={long.at('beyond')} hint="Squares" />
    <NumberField label="Shooting there" of={long.at('shooting')} />
  {/if}
</Fields>
<Fold
  title="Move or attack"
  about="Limits of its own"
  inUse={Object.keys(type.value.attackLimits ?? {}).length > 0}
>
  <AttackLimits of={type.at('attackLimits')} usual={workshop.rules.movement.attackLimits} />
</Fold>
<Fields title="Tables or procedures of its own">
  {#each TABLE_USES as use (use)}
    <ChoiceField
      label="{inWords(use)} table"
      of={type.at('tables').at(use)}
      choices={[{ value: undefined, label: 'The usual one' }, ...workshop.methods]}
    />
  {/each}
</Fields>
<PictureField
  label="Picture"
  of={type.at('picture')}
  messages={workshop.session.messages}
  fills="base"
/>
<TextField label="Notes" of={type.at('notes')} lines={2} />
