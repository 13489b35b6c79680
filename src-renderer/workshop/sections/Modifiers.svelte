<script lang="ts">
  import { signed } from '#shared/util/words';
  import { BLANKS, blankCondition } from '#shared/edit/blanks';
  import type { PoolKind } from '#shared/rules/schema/modifier';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import Fields from '../../ui/form/Fields.svelte';
  import NumberField from '../../ui/form/NumberField.svelte';
  import TextField from '../../ui/form/TextField.svelte';
  import { choicesFrom } from '../../ui/form/slot';
  import ListSection from '../ListSection.svelte';
  import type { Workshop } from '../workshop.svelte';
  import Condition from './Condition.svelte';

  const { workshop }: { workshop: Workshop } = $props();

  const POOLS: Record<PoolKind, string> = {
    attack: 'Attack',
    defence: 'Defence',
    rally: 'Rally',
    fallOfShot: 'Fall of shot',
  };
</script>

<ListSection
  {workshop}
  list="modifiers"
  blanks={[{ item: BLANKS.modifiers }]}
  detail={({ pool, amount }) =>
    `${POOLS[pool as PoolKind] ?? pool} ${typeof amount === 'number' ? signed(amount) : ''}`}
>
  {#snippet children(modifier)}
    {const when = $derived(modifier.at('when'))}
    <Fields>
      <TextField label="Name" of={modifier.at('label')} />
      <ChoiceField label="Applies to" of={modifier.at('pool')} choices={choicesFrom(POOLS)} />
      <NumberField
        label="Amount"
        of={modifier.at('amount')}
        hint="Dice in a pool, or pips on a look-up roll."
      />
      <NumberField
        label="At most"
        of={modifier.at('limit')}
        blank="No limit"
        hint="Cover and technology count it more than once."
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
