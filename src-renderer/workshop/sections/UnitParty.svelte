<script lang="ts">
  import { BLANK_PARTY } from '#shared/edit/members';
  import type { RulesetDraft } from '#shared/edit/rulesetDraft';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import type { Slot } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import PartyEditor from './PartyEditor.svelte';

  interface Props {
    workshop: Workshop;
    type: Slot<RulesetDraft['unitTypes'][number]>;
  }

  const { workshop, type }: Props = $props();
  const party = $derived(type.at('party'));

  function makeParty(wanted: boolean): void {
    if (!wanted) {
      workshop.session.messages.say('Deleted its members. Undo brings them back.');
      return party.remove();
    }
    const before = workshop.draft.baseline.unitTypes.find(({ id }) => id === type.value.id);
    party.set(before?.party ?? BLANK_PARTY);
  }
</script>

<Fields title="Party">
  <Tick
    label="A party with members"
    hint="Their HP are its strength. On a one-roll table they give its AP."
    checked={party.value !== undefined}
    ontick={makeParty}
  />
</Fields>
{#if party.value}
  <PartyEditor party={party.narrowed(party.value)} />
  <Fields least={14}>
    <NumberField label="Priced at a strength of" hint="For its points only." of={type.at('sp')} />
  </Fields>
{/if}
