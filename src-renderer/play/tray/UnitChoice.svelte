<!-- A result such as `1 SP or Retire`, which the unit's owner settles. -->
<script lang="ts">
  import { describePenalty, isPenaltyOpen } from '#shared/battle/fighting/blocked';
  import type { OpenChoice } from '#shared/battle/fighting/choices';
  import { prospectOf } from '#shared/battle/foresight/prospects';
  import type { Hit, Situation } from '#shared/battle/state/state';
  import { strengthWord } from '#shared/battle/state/units';
  import { anyEffect } from '#shared/combat/forecasts';
  import { NO_HARM, type Harm } from '#shared/rules/schema/effect';
  import { describeHarm } from '#shared/rules/schema/describeEffects';
  import { listed, sentences } from '#shared/util/words';
  import { describeChoice, shortSideName } from '../heading';
  import Choices from './Choices.svelte';

  interface Props {
    view: Situation;
    choice: OpenChoice;
    onchoose: (choice: number) => void;
  }

  const { view, choice, onchoose }: Props = $props();
  const { number, count, soFar, options } = $derived(choice);
  const { id, name, side } = $derived(soFar.unit);
  const labels = $derived(options.map(({ label }) => label));

  function inWords(harm: Partial<Harm>): string {
    return describeHarm({ ...NO_HARM, ...harm }, view.ruleset, strengthWord(view, id));
  }

  /** What its label does not say of an option. */
  function catchIn(hit: Hit): string {
    const prospect = prospectOf(view, hit);
    if (prospect.destroyed) return 'It is destroyed';
    if (prospect.blocked && isPenaltyOpen(view.ruleset))
      return `The way is blocked, which costs ${describePenalty(view)}`;
    return prospect.blocked ? `The way is blocked, so the result is ${inWords(prospect)}` : '';
  }
</script>

{#if view.seats[side]}
  <p class="side-{side}">
    The computer is choosing for <strong class="side-colour">{name}</strong>: {listed(
      labels,
      'or',
    )}.
  </p>
{:else}
  <Choices
    title={describeChoice(choice)}
    choices={labels}
    details={options.map(({ hit }) => catchIn(hit))}
    fromOne
    onenter={() => undefined}
    {onchoose}
  >
    <p class="side-{side} muted">
      <strong class="side-colour">{shortSideName(view, side)}</strong>
      {sentences(
        count > 1 ? `makes choice ${number} of ${count}.` : 'makes this choice.',
        anyEffect(soFar) > 0 && `So far: ${inWords(soFar)}.`,
      )}
    </p>
  </Choices>
{/if}
