<script lang="ts">
  import type { MemberDraft } from '#shared/edit/members';
  import { ARMOURS } from '#shared/rules/schema/party';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import ParsedField from '../../ui/form/ParsedField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import TickField from '../../ui/form/TickField.svelte';
  import { type Slot, choicesOf } from '../../ui/form/slot';

  const { member }: { member: Slot<MemberDraft> } = $props();
</script>

<Fields least={6.8}>
  <div class="double-width"><TextField label="Member’s name" of={member.at('name')} /></div>
  <NumberField label="HP" of={member.at('hp')} />
  <NumberField label="Wounds" of={member.at('wounds')} />
  <div class="double-width">
    <ParsedField
      label="Damage"
      hint="Dice for each attack: 1d6, 1d8"
      of={member.at('damage')}
      read={(text) => text.split(',').flatMap((dice) => dice.trim() || [])}
      shown={member.value.damage.join(', ')}
    />
  </div>
  <NumberField label="Attack bonus" of={member.at('attackBonus')} />
  <NumberField label="Own Initiative" of={member.at('initiative')} blank="The unit’s" />
  <div class="double-width">
    <ChoiceField label="Armour" of={member.at('armour')} choices={choicesOf(ARMOURS)} />
  </div>
  <NumberField label="Magic dice" of={member.at('magicDice')} />
  {#if member.value.magicDice !== 0 || member.value.spent !== 0}
    <NumberField label="Dice spent" of={member.at('spent')} />
  {/if}
  {#if member.value.magicDice !== 0 || member.at('castsWith').problems.length > 0}
    <div class="double-width">
      <NumberField
        label="Usual spell, in dice"
        hint="With 0, it casts only when told to."
        of={member.at('castsWith')}
      />
    </div>
  {/if}
  <div class="ticks row full-width">
    <TickField label="Has a ranged attack" of={member.at('ranged')} />
    <TickField label="Flies" of={member.at('flying')} />
  </div>
</Fields>

<style>
  .ticks {
    gap: 1.1rem;
  }
</style>
