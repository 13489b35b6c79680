<script lang="ts">
  import { isPresent } from '#shared/battle/state/units';
  import { mechanicOf } from '#shared/combat/mechanics';
  import { poolValue } from '#shared/combat/pool';
  import { poolOf } from '#shared/combat/procedure/strikes';
  import { isYesOrNo, spellingOf, type Input } from '#shared/rules/formulas/inputs';
  import { methodById } from '#shared/rules/schema/ruleset';
  import { capitalised } from '#shared/util/words';
  import type { Preference } from '../../ui/preference.svelte';
  import BlowOdds from '../odds/BlowOdds.svelte';
  import OddsBars from '../odds/OddsBars.svelte';
  import DiceSource from '../tray/DiceSource.svelte';
  import OverruleForm from './OverruleForm.svelte';
  import UnitOptions from './UnitOptions.svelte';
  import { foreseeHandRoll, inputsToSet, usualHandRoll } from './handRoll';
  import type { OverruleProps } from './topic';

  interface Props extends OverruleProps {
    /** The id of the table or procedure. Its owner keeps it, so that the next roll starts from it. */
    on: string;
    /** The unit that it falls on at first. */
    unit?: string;
    diceSource: Preference<'app' | 'table'>;
  }

  let { on = $bindable(), unit, diceSource, ...common }: Props = $props();
  const { view } = $derived(common);
  const { ruleset } = $derived(view);
  const lists = $derived({ Tables: ruleset.tables, Procedures: ruleset.procedures });
  const methods = $derived([...ruleset.tables, ...ruleset.procedures]);
  const method = $derived(
    methods.find(({ id }) => id === on) ?? methodById(ruleset, ruleset.combat.melee),
  );
  const { columns } = $derived(mechanicOf(method));
  const labels = $derived(columns?.labels(method) ?? []);

  let fallsOn = $derived(unit ?? '');
  const target = $derived(
    Object.values(view.units).find((one) => one.id === fallsOn && isPresent(one)),
  );
  let roll = $derived(usualHandRoll(view, method, target));
  const blow = $derived(foreseeHandRoll(view, roll));

  function labelOf({ role, name }: Input): string {
    return role
      ? `${role === 'defender' && target ? target.name : capitalised(role)}: ${name}`
      : name;
  }

  function set(input: Input, value: number): void {
    roll = { ...roll, values: { ...roll.values, [spellingOf(ruleset, input)]: value } };
  }

  /** A half-typed or impossible figure leaves the odds as they were, and the form will not send it. */
  function whenValid(
    take: (value: number) => void,
  ): (event: { currentTarget: HTMLInputElement }) => void {
    return ({ currentTarget }) => currentTarget.validity.valid && take(currentTarget.valueAsNumber);
  }
</script>

<OverruleForm
  {...common}
  title="Roll on a table"
  confirm="Roll"
  wide
  action={() => ({ type: 'rollOn', roll })}
>
  <div class="fields">
    <label class="whole">
      Roll on
      <select bind:value={() => method.id, (id) => (on = id)} data-first>
        {#each Object.entries(lists).filter(([, list]) => list.length > 0) as [label, list] (label)}
          <optgroup {label}>
            {#each list as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    <label class="whole">
      The result falls on
      <select bind:value={fallsOn}>
        <option value="">Nobody: only log it</option>
        <UnitOptions {view} />
      </select>
    </label>
    {#if labels.length > 1}
      <label>
        Column
        <select bind:value={() => roll.column, (column) => (roll = { ...roll, column })}>
          {#each labels as label, at (at)}<option value={at}>{label}</option>{/each}
        </select>
      </label>
    {/if}
    {#if columns}
      <label>
        Modifier
        <input
          type="number"
          min="-999"
          max="999"
          required
          value={roll.modifier ?? 0}
          oninput={whenValid((modifier) => (roll = { ...roll, modifier }))}
        />
      </label>
    {/if}
    {#each inputsToSet(view, method) as input (input.key)}
      {const value = $derived(poolValue(poolOf(blow.strike, input)))}
      <label class={{ tick: isYesOrNo(input) }}>
        {#if isYesOrNo(input)}
          <input
            type="checkbox"
            checked={value !== 0}
            onchange={({ currentTarget }) => set(input, Number(currentTarget.checked))}
          />
          {labelOf(input)}
        {:else}
          {labelOf(input)}
          <input
            type="number"
            min="-9999"
            max="9999"
            step="any"
            required
            {value}
            oninput={whenValid((typed) => set(input, typed))}
          />
        {/if}
      </label>
    {/each}
  </div>
  <section class="stack" aria-label="Odds">
    <h3 class="eyebrow">The odds</h3>
    {#if columns}
      {const { results } = $derived(columns.chances(method, blow.strike, ruleset))}
      <OddsBars label="Chances" rows={results.map((one) => ({ ...one, tone: 'setback' }))} />
    {:else}
      <BlowOdds {view} {blow} />
    {/if}
  </section>
  {#snippet extras()}
    <div class="source">
      <DiceSource source={diceSource.value} onchange={(source) => (diceSource.value = source)} />
    </div>
  {/snippet}
</OverruleForm>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem 0.7rem;
    align-content: start;
    align-items: end;
  }

  label {
    display: grid;
    gap: 0.15rem;
    font-size: 0.92rem;
  }

  .whole {
    grid-column: span 2;
    font-size: 1rem;
    font-weight: 600;
  }

  select {
    font-weight: 400;
  }

  .tick {
    display: flex;
    align-items: center;
  }

  /* Tall enough for most tables, so that the dialog does not jump from one to the next. */
  section {
    min-height: 18rem;
    padding-left: 1rem;
    border-left: 1px solid var(--border);
  }

  .source {
    margin-right: auto;
  }
</style>
