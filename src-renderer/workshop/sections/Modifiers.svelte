<script lang="ts">
  import { describeChange } from '#shared/combat/pool';
  import { BLANKS, blankCondition } from '#shared/edit/blanks';
  import type { RulesetDraft } from '#shared/edit/rulesetDraft';
  import { BUILT_IN_STATS, statNamed } from '#shared/rules/formulas/inputs';
  import type { PoolKind } from '#shared/rules/schema/modifier';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { type Choice, choicesFrom } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import type { Workshop } from '../workshop.svelte';
  import Condition from './Condition.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const POOLS = choicesFrom<PoolKind>({
    attack: 'Attack',
    defence: 'Defence',
    rally: 'Rally',
    fallOfShot: 'Fall of shot',
  });
  const under = (group: string, choices: Choice<string>[]): Choice<string>[] =>
    choices.map((choice) => ({ ...choice, group }));
  const pools = $derived([
    ...under('Rolls', POOLS),
    ...under('Your stats', workshop.choices('stats')),
    ...under('The profile', choicesFrom(BUILT_IN_STATS)),
  ]);

  /** A file may give a stat by its name. */
  function poolNamed(pool: string): Choice<string> | undefined {
    const withId = (id?: string): Choice<string> | undefined =>
      pools.find(({ value }) => value === id);
    return withId(pool) ?? withId(statNamed(workshop.rules, pool)?.id);
  }

  function detail({ pool, amount, times }: RulesetDraft['modifiers'][number]): string {
    const isRead = typeof amount === 'number' && typeof times !== 'string';
    return `${poolNamed(pool)?.label ?? ''} ${isRead ? describeChange({ amount, times }) : ''}`;
  }
</script>

<ListSection {workshop} list="modifiers" blanks={[{ item: BLANKS.modifiers }]} {detail}>
  {#snippet children(modifier)}
    {const when = $derived(modifier.at('when'))}
    {const pool = $derived(modifier.at('pool'))}
    <Fields least={11}>
      <TextField label="Name" of={modifier.at('label')} />
      <ChoiceField
        label="Applies to"
        of={pool.narrowed(poolNamed(pool.value)?.value ?? pool.value)}
        choices={pools}
      />
      <NumberField
        label="Amount"
        of={modifier.at('amount')}
        hint="Dice in a pool, pips on a look-up roll, or points of a stat."
      />
      <NumberField
        label="Then multiply by"
        of={modifier.at('times')}
        blank="1"
        optional
        hint="After every addition. 0.5 halves it."
      />
      <NumberField
        label="At most"
        of={modifier.at('limit')}
        blank="No limit"
        hint="Cover, technology and neighbours count it more than once."
      />
    </Fields>
    <section class="stack">
      <h3 class="eyebrow">When all of these hold</h3>
      {#each when.items() as condition, index (index)}
        <Condition {workshop} {condition} number={index + 1} />
      {:else}
        <p class="muted">With no condition, it always applies.</p>
      {/each}
      <p>
        <button
          disabled={when.value.length >= 20}
          onclick={() => when.update((all) => all.push(blankCondition('marker', workshop.rules)))}
        >
          Add condition
        </button>
      </p>
    </section>
  {/snippet}
</ListSection>
