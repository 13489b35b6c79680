<!-- Where a step reads its table, and what it takes from the cell. -->
<script lang="ts">
  import { namesBefore } from '#shared/combat/procedure/scope';
  import { freeStepName, usualValue } from '#shared/edit/steps';
  import { inCamelCase } from '#shared/rules/formulas/inputs';
  import { roleWords } from '#shared/rules/speech';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import Formula from './Formula.svelte';
  import { type DraftOf, type StepContext, usualRoller } from './stepContext';

  const { context, of }: { context: StepContext; of: Slot<DraftOf<'read'>> } = $props();
  const { value } = $derived(of);

  const { attacker, defender } = $derived(roleWords(context.speech));
  const usual = $derived(usualValue(context.speech));

  const rows = $derived(
    choicesFrom({
      attacker: `the ${attacker}’s roll of its dice`,
      defender: `the ${defender}’s roll of its dice`,
      row: 'the row for',
    }),
  );
  const columns = $derived(
    choicesFrom({
      first: 'its first column',
      heading: 'the column headed',
      column: 'the column for',
      ratio: 'the odds column for',
      attacker: `the ${attacker}’s own column`,
      defender: `the ${defender}’s own column`,
    }),
  );
  const results = $derived(
    choicesFrom({
      defender: `for the ${defender}`,
      attacker: `for the ${attacker}`,
      number: 'as a number called',
    }),
  );

  const rowBy = $derived('row' in value ? 'row' : (value.by ?? usualRoller(context.speech)));
  const ways = $derived(
    (['column', 'ratio', 'columnOf', 'heading'] as const).filter((way) => way in value),
  );
  const columnBy = $derived((ways[0] === 'columnOf' ? value.columnOf : ways[0]) ?? 'first');
  const result = $derived('name' in value ? 'number' : (value.to ?? 'defender'));

  const headings = $derived.by(() => {
    const table = context.workshop.rules.tables.find(({ id }) => id === value.table);
    return table && 'columns' in table ? table.columns : [];
  });
  const hasColumns = $derived(ways.length > 0 || headings.length > 1);

  /** The odds have no one field of their own, and a second way of giving the column has none at all. */
  const wayProblems = $derived(
    ways
      .filter((way, at) => at > 0 || way === 'ratio')
      .flatMap((way) => of.at(way).problems)
      .filter(({ path }) => path?.length === of.path.length + 1),
  );

  function pickRow(next: typeof rowBy): void {
    const { row: _row, by: _by, ...rest } = value;
    const last = namesBefore(context.steps, context.at).numbers.map(inCamelCase).at(-1);
    of.set(next === 'row' ? { ...rest, row: last ?? usual } : { ...rest, by: next });
  }

  function pickColumn(next: typeof columnBy): void {
    const {
      column: _column,
      ratio: _ratio,
      columnOf: _columnOf,
      heading: _heading,
      ...rest
    } = value;
    if (next === 'first') of.set(rest);
    else if (next === 'heading') of.set({ ...rest, heading: headings[0] ?? '' });
    else if (next === 'column') of.set({ ...rest, column: usual });
    else if (next === 'ratio')
      of.set({
        ...rest,
        ratio: [usual, context.speech === 'fight' ? 'defender.defence' : 'enemySide.units'],
      });
    else of.set({ ...rest, columnOf: next });
  }

  function pickResult(next: typeof result): void {
    const { name: _name, to: _to, ...rest } = value;
    const name = freeStepName(context.steps, 'reading');
    of.set(next === 'number' ? { ...rest, name } : { ...rest, to: next });
  }
</script>

<span>at</span>
<Select label="Row by" value={rowBy} choices={rows} onpick={pickRow} />
{#if rowBy === 'row'}<Formula {context} label="Row" of={of.at('row')} />{/if}
{#if hasColumns}
  <span>in</span>
  <Select
    label="Column by"
    value={columnBy}
    choices={columns}
    problems={wayProblems}
    onpick={pickColumn}
  />
{/if}
{#if columnBy === 'column'}
  <Formula {context} label="Column" of={of.at('column')} />
{:else if value.heading !== undefined}
  <ChoiceField
    label="Heading"
    of={of.at('heading').narrowed(value.heading)}
    choices={[...new Set(headings)].map((one) => ({ value: one, label: one }))}
  />
{:else if value.ratio}
  {const ratio = $derived(of.at('ratio').narrowed(value.ratio))}
  <Formula {context} label="Odds for" of={ratio.at(0)} />
  <span>to</span>
  <Formula {context} label="Odds against" of={ratio.at(1)} />
{/if}
<Select label="Result" value={result} choices={results} onpick={pickResult} />
