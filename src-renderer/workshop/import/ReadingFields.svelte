<script lang="ts">
  import { mechanicOf } from '#shared/combat/mechanics';
  import { parseExpression } from '#shared/dice/expression';
  import type { FoundTable } from '#shared/import/tables/cells';
  import { type Reading, SHEET_KINDS } from '#shared/import/tables/kinds';
  import Field from '../../ui/form/Field.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import { columnChoices } from './preview';

  interface Props {
    found: FoundTable;
    reading: Reading;
    oncorrect: (correction: Partial<Reading>) => void;
  }

  const { found, reading, oncorrect }: Props = $props();
  const { keys, settings } = $derived(SHEET_KINDS[reading.mechanic]);
  const kinds = (Object.keys(SHEET_KINDS) as Reading['mechanic'][]).map((mechanic) => ({
    value: mechanic,
    label: mechanicOf({ mechanic }).name,
  }));
  const columns = $derived(columnChoices(found));
  const others = $derived(columns.filter(({ value }) => value !== reading.keyColumn));
  const dice = $derived(parseExpression(reading.dice));

  function moveKey(keyColumn: number): void {
    const kept = reading.resultColumns.filter((column) => column !== keyColumn);
    oncorrect({ keyColumn, resultColumns: kept.length > 0 ? kept : [reading.keyColumn] });
  }
</script>

<Select
  label="Kind of table"
  value={reading.mechanic}
  choices={kinds}
  onpick={(mechanic) => oncorrect({ mechanic })}
/>
<Select label="{keys} are in" value={reading.keyColumn} choices={columns} onpick={moveKey} />
{#if settings.includes('loneNumber')}
  <Select
    label="A lone number means"
    value={reading.loneNumber}
    choices={choicesFrom({ exactly: 'Exactly that', atLeast: 'At least that', upTo: 'Up to that' })}
    onpick={(loneNumber) => oncorrect({ loneNumber })}
  />
{/if}
{#if settings.includes('dice')}
  <Field
    label="Dice"
    problems={dice.ok || reading.dice === '' ? [] : dice.problems}
    hint={reading.dice === '' ? 'It names none. Type some, such as 2d6.' : ''}
  >
    {#snippet children(control)}
      <input {...control} bind:value={() => reading.dice, (text) => oncorrect({ dice: text })} />
    {/snippet}
  </Field>
{/if}
{#if others.length > 1 || reading.resultColumns.length === 0}
  <TickList
    label="Results are in"
    of={{ value: reading.resultColumns, set: (resultColumns) => oncorrect({ resultColumns }) }}
    choices={others}
  />
{/if}
{#if settings.includes('cumulative')}
  <Tick
    label="Cumulative"
    checked={reading.cumulative}
    ontick={(on) => oncorrect({ cumulative: on })}
  />
{/if}
