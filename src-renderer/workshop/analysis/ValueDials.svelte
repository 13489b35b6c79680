<!-- A control for each value that a table or procedure reads of a fight. -->
<script lang="ts">
  import type { Method } from '#shared/combat/mechanics';
  import { type Input, isYesOrNo } from '#shared/rules/formulas/inputs';
  import Tick from '../../ui/form/Tick.svelte';
  import Dial from './Dial.svelte';
  import { asked, latest } from './questions.svelte';
  import type { StudySubject } from './study';
  import { dialFor, valueOf } from './values';

  interface Props {
    subject: StudySubject<Method> | undefined;
    /** In place of all that the subject reads. */
    inputs?: readonly Input[];
    except?: readonly (Input | undefined)[];
  }

  const { subject, inputs, except = [] }: Props = $props();
  const known = latest(() => subject);
  const shown = $derived(
    (inputs ?? known.value?.inputs ?? [])
      .filter(({ key }) => !except.some((one) => one?.key === key))
      .toSorted((a, b) => Number(isYesOrNo(a)) - Number(isYesOrNo(b))),
  );
</script>

{#if known.value}
  {#each shown as input (input.key)}
    {const dial = $derived(dialFor(input, known.value))}
    {const value = $derived(valueOf(asked.values, input))}
    {#if isYesOrNo(input)}
      <Tick
        label={dial.label}
        checked={value !== 0}
        ontick={(on) => (asked.values[input.key] = Number(on))}
      />
    {:else}
      <Dial
        {...dial}
        fractions={input.kind === 'stat'}
        bind:value={() => value, (next) => (asked.values[input.key] = next)}
      />
    {/if}
  {/each}
{/if}
