<script lang="ts">
  import { counterKey, counterOf, type Holder } from '#shared/battle/state/counters';
  import type { Action } from '#shared/battle/state/actions';
  import { armyOf, isPresent, sideName } from '#shared/battle/state/units';
  import { ownerOf } from '#shared/present/counters';
  import { SIDES } from '#shared/rules/schema/side';
  import { LIMITS } from '#shared/util/limits';
  import { byId, groupedBy } from '#shared/util/lists';
  import OverruleForm from './OverruleForm.svelte';
  import type { OverruleProps } from './topic';

  /** `unit` is the one on show, whose counter is offered first. */
  const { unit, ...common }: OverruleProps & { unit?: string } = $props();
  const { view } = $derived(common);
  const { counters } = $derived(view.ruleset);

  let chosen = $derived(counters[0]?.id ?? '');
  const counter = $derived(byId(counters, chosen));

  /** One holder for each counter of this kind, though many units may share it. */
  const holders = $derived.by(() => {
    const all: Holder[] =
      counter.of === 'unit' || counter.of === 'command'
        ? SIDES.flatMap((side) => armyOf(view, side))
            .filter(isPresent)
            .map((one) => ({ unit: one, side: one.side }))
        : SIDES.map((side) => ({ unit: null, side }));
    return [...groupedBy(all, (one) => counterKey(counter, one)).values()].map(([first]) => first);
  });
  let place = $derived.by(() => {
    const shown = view.units[unit ?? ''];
    const key = shown && counterKey(counter, { unit: shown, side: shown.side });
    return Math.max(
      0,
      holders.findIndex((one) => counterKey(counter, one) === key),
    );
  });
  const holder = $derived<Holder>(holders[place] ?? { unit: null, side: 0 });
  let value = $derived(counterOf(view, counter, holder));

  function nameOf(one: Holder): string {
    const [name, army] = [ownerOf(view, counter.of, one), sideName(view, one.side)];
    return name === army ? name : `${name} (${army})`;
  }

  function action(): Action {
    const whose = { side: holder.side, ...(holder.unit && { unit: holder.unit.id }) };
    return { type: 'setCounter', counter: counter.id, ...whose, value };
  }
</script>

<OverruleForm {...common} title="Correct a counter" confirm="Apply" {action}>
  <label>
    Counter
    <select bind:value={chosen}>
      {#each counters as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if counter.of !== 'game'}
    <label>
      Whose
      <select bind:value={place}>
        {#each holders as one, at (at)}<option value={at}>{nameOf(one)}</option>{/each}
      </select>
    </label>
  {/if}
  <label>
    It stands at <input type="number" min="0" max={LIMITS.counter} required bind:value data-first />
  </label>
</OverruleForm>
