<script lang="ts">
  import { addPattern } from '#shared/edit/addPattern';
  import { ORDER_BUDGET } from '#shared/edit/commandPatterns';
  import { stopCharging } from '#shared/edit/uses';
  import { commanderTrait } from '#shared/rules/schema/ruleset';
  import { nameIn } from '#shared/util/lists';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import FormulaField from '../../ui/form/FormulaField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Tick from '../../ui/form/Tick.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import Fold from '../sections/Fold.svelte';
  import type { Workshop } from '../workshop.svelte';
  import { PART_CHOICES, orderParts } from './choices';

  const { workshop }: { workshop: Workshop } = $props();
  const { rules } = $derived(workshop);
  const orders = $derived(workshop.root.at('orders').or({}));
  const counter = $derived(orders.at('counter'));
  const index = $derived(rules.counters.findIndex(({ id }) => id === counter.value));

  /** No counter has this id. */
  const NEW = '?';

  function payFrom(id: string | undefined): void {
    if (id === undefined) workshop.edit(counter.path, stopCharging);
    else if (id !== NEW) counter.set(id);
    else workshop.edit(counter.path, (draft) => addPattern(draft, ORDER_BUDGET, Math.random()));
  }

  function allowGroups(on: boolean): void {
    const { groups: _groups, ...rest } = orders.value;
    orders.set(on ? { ...rest, groups: true } : rest);
  }

  const usualCommander = $derived.by(() => {
    const id = commanderTrait({ orders: {}, movement: rules.movement });
    return rules.traits.some((trait) => trait.id === id)
      ? `As usual: ${nameIn(rules.traits, id)}`
      : 'None';
  });
</script>

<Fold
  title="Orders"
  about="A budget to pay for them, group moves, and who commands"
  inUse={Object.keys(orders.value).length > 0}
  least={18}
>
  <Select
    label="Orders are paid from"
    value={counter.value}
    choices={[
      { value: undefined, label: 'Nothing: every unit has one' },
      ...workshop.choices('counters'),
      { value: NEW, label: 'A new counter, with 4 each turn' },
    ]}
    problems={counter.problems}
    warnings={counter.warnings}
    hint="To roll for them, add Orders by a die under Command and events."
    onpick={payFrom}
  />
  {#if counter.value !== undefined || orders.value.cost !== undefined}
    <FormulaField
      label="One order costs"
      of={orders.at('cost')}
      names={rules}
      speech="unit"
      blank="1"
      hint="A number, or a formula such as if(unit.commanderDistance > 4, 2, 1)."
    />
    {#if index >= 0}
      <p class="edit">
        <button onclick={() => workshop.reveal(['counters', index])}>Edit the counter</button>
      </p>
    {/if}
    <TickList
      label="An order is paid for if it is to"
      of={orderParts(orders.at('actions'))}
      choices={PART_CHOICES}
    />
  {/if}
  <Tick
    label="Units may move as a group"
    hint="Neighbours of one command that face the same way make the same move, on one order."
    checked={orders.value.groups ?? false}
    ontick={allowGroups}
  />
  <ChoiceField
    label="Commanders have the trait"
    of={orders.at('commander')}
    choices={[{ value: undefined, label: usualCommander }, ...workshop.choices('traits')]}
  />
</Fold>

<style>
  .edit {
    margin-top: 1.46rem;
  }
</style>
