<script lang="ts" module>
  import type { Component } from 'svelte';
  import { ofKind } from '#shared/combat/mechanics';
  import { PRINTED_SHEET, addFace, removeFace } from '#shared/edit/tableSheets';
  import { shippedTables } from '#shared/files/shipped';
  import { ARMOURS } from '#shared/rules/schema/party';
  import { LIMITS } from '#shared/util/limits';
  import { assertDefined } from '#shared/util/result';
  import SheetEditor from '../../../spreadsheet/SheetEditor.svelte';
  import Fields from '../../../ui/form/Fields.svelte';
  import NumberField from '../../../ui/form/NumberField.svelte';
  import TextField from '../../../ui/form/TextField.svelte';
  import TickList from '../../../ui/form/TickList.svelte';
  import { choicesFrom, choicesOf, inWords } from '../../../ui/form/slot';
  import DamagePanel from '../../analysis/DamagePanel.svelte';
  import DicePanel from '../../analysis/DicePanel.svelte';
  import FightsPanel from '../../analysis/FightsPanel.svelte';
  import RowsPanel from '../../analysis/RowsPanel.svelte';
  import type { EditorProps, EditorSetup } from '../setup';

  const standard = assertDefined(ofKind(shippedTables(), 'oneRoll')[0], 'a one-roll table');

  export const oneRollSetup: EditorSetup = {
    blank: { ...standard, id: 'new-table', name: 'New table', notes: '' },
    panels: {
      Damage: DamagePanel,
      Fights: FightsPanel,
      Dice: DicePanel as Component,
      Rows: RowsPanel,
    },
  };
</script>

<script lang="ts">
  const { workshop, of }: EditorProps<'oneRoll'> = $props();
  const power = $derived(of.at('power'));
  const ordinary = $derived(of.at('ordinary'));
  const shares = $derived(of.at('shares'));
  const faces = $derived(shares.value.length);

  const ROUNDINGS = choicesFrom({ down: 'Down', up: 'Up', nearest: 'Nearest' });
</script>

<Fields title="Damage as a percentage of AP, and its rounding" least={5.6}>
  {#each shares.items() as share, at (at)}
    {const round = $derived(share.at('round'))}
    <div class="face">
      <NumberField label="Roll {at + 1}" of={share.at('percent')} />
      <select
        aria-label="Rounding on a roll of {at + 1}"
        bind:value={() => round.value, (way) => round.set(way)}
      >
        {#each ROUNDINGS as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </div>
  {/each}
  <div class="tools row full-width">
    <button disabled={faces >= LIMITS.dieFaces} onclick={() => of.update(addFace)}>
      Add face
    </button>
    <button disabled={faces <= 2} onclick={() => of.update(removeFace)}>Delete last face</button>
    <p class="warning" aria-live="polite">{shares.warnings[0]?.message}</p>
  </div>
</Fields>

<section class="stack">
  <h3 class="eyebrow">Printed rows</h3>
  <p class="muted">At an AP listed here, the row is read in place of the shares.</p>
  <SheetEditor
    label="Table"
    {of}
    sheet={PRINTED_SHEET}
    names={{ markers: [] }}
    onrefuse={(problems) => workshop.session.messages.report('The block does not fit', problems)}
  />
</section>
<Fields title="AP for each attacker, by the target’s armour" least={7.5}>
  {#each ARMOURS as armour (armour)}
    <NumberField label={inWords(armour)} of={power.at('armour').at(armour)} />
  {/each}
</Fields>
<Fields title="Other AP" least={7.5}>
  <NumberField label="Average party" hint="An attack." of={power.at('averageParty')} />
  <NumberField label="Advantage" hint="A member." of={power.at('advantage')} />
  <NumberField label="Disadvantage" hint="A member." of={power.at('disadvantage')} />
  <NumberField label="Magic die" hint="Each one cast." of={power.at('magicDie')} />
  <NumberField label="Modifier" hint="A net die." of={power.at('modifier')} />
</Fields>
<Fields title="Placing damage" least={14}>
  <NumberField label="Tax" hint="Lost when damage rolls on after a kill." of={of.at('tax')} />
  <NumberField
    label="Protection"
    hint="Holds up to this many times full HP."
    of={of.at('protection').at('times')}
  />
  <TickList
    label="Counts as heavy armour"
    of={of.at('protection').at('heavyArmour')}
    choices={choicesOf(ARMOURS)}
  />
</Fields>
<Fields title="A unit with no members" least={14}>
  <NumberField label="HP for each SP" of={of.at('hpPerSp')} />
  <NumberField label="AP for each point of combat value" of={power.at('combatValue')} />
</Fields>
<Fields title="Ordinary combat, for comparison only" least={7.5}>
  {#each ARMOURS as armour (armour)}
    <NumberField label="{inWords(armour)} AC" of={ordinary.at('armourClass').at(armour)} />
  {/each}
  <NumberField label="Die to hit" of={ordinary.at('die')} />
  <div class="double-width">
    <TextField label="Damage of a magic die" of={ordinary.at('spell')} />
  </div>
</Fields>

<style>
  h3 {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--border);
  }

  select {
    width: 100%;
    padding-inline: 0.2rem;
    font-size: 0.9rem;
  }

  .tools {
    gap: 0.35rem;
    font-size: 0.9rem;
  }

  button {
    flex: none;
  }
</style>
