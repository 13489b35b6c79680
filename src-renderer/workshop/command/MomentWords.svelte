<!-- When a moment runs, for whom and what it runs, as a sentence. -->
<script lang="ts">
  import { retime } from '#shared/edit/moments';
  import type { MomentDraft } from '#shared/edit/rulesetDraft';
  import {
    MOMENT_TIMES,
    type MomentSubject,
    type MomentTime,
    subjectsAt,
  } from '#shared/rules/schema/moment';
  import ChoiceField from '../../ui/form/ChoiceField.svelte';
  import FormulaField from '../../ui/form/FormulaField.svelte';
  import Select from '../../ui/form/Select.svelte';
  import Sentence from '../../ui/form/Sentence.svelte';
  import TickList from '../../ui/form/TickList.svelte';
  import { type Choice, type Slot, choicesFrom, inWords } from '../../ui/form/slot';
  import type { Workshop } from '../workshop.svelte';
  import {
    PART_CHOICES,
    type Whose,
    isSameWhose,
    limitTo,
    orderParts,
    whoseChoices,
  } from './choices';

  const { workshop, moment }: { workshop: Workshop; moment: Slot<MomentDraft> } = $props();
  const { at, for: subject } = $derived(moment.value);

  const subjects = $derived(
    subjectsAt(at).flatMap((kind): Choice<Whose & { for: MomentSubject }>[] => {
      if (kind === 'game') return [{ value: { for: kind }, label: 'the whole game' }];
      const some = whoseChoices(workshop, kind !== 'side', kind === subject ? moment.value : {});
      return [
        { value: { for: kind }, label: `each ${kind}` },
        ...some.map(({ value, label }) => ({
          value: { ...value, for: kind },
          label:
            kind === 'side' || (kind === 'command' && value.command)
              ? label
              : `each ${kind} of ${label}`,
        })),
      ].map((choice) => ({ ...choice, group: `${inWords(kind)}s` }));
    }),
  );
  const chosen = $derived(
    subjects.find(({ value }) => value.for === subject && isSameWhose(value, moment.value))?.value,
  );
  const problems = $derived(
    (['for', 'side', 'command'] as const).flatMap((field) => moment.at(field).problems),
  );

  function runFor(next: typeof chosen): void {
    if (!next) return;
    moment.update((one) => {
      one.for = next.for;
      limitTo(one, next);
    });
  }

  const HINTS: Record<MomentTime, string> = {
    battleStart: 'It runs as turn 1 begins.',
    turnStart: 'It runs once planned fire has landed and reinforcements have come on.',
    goStart: 'It runs as a side’s go begins, or a card names who acts.',
    beforeAction: 'It runs once the order is given and paid for. The enemy is the unit’s target.',
    charged: 'It runs before any blow is struck. The enemy is the charger.',
    afterLoss: 'It runs once units have fallen back. A unit’s enemy is whoever hurt it.',
    rally: 'It takes the place of the usual roll to rally.',
    turnEnd: 'It runs before markers clear, and before time can run out.',
  };
</script>

<div class="card stack" role="group" aria-label="When it runs">
  <Sentence>
    <Select
      label="Moment"
      value={at}
      choices={choicesFrom(MOMENT_TIMES)}
      onpick={(next) => moment.update((one) => retime(one, next))}
    />
    <span>for</span>
    <Select label="For" value={chosen} choices={subjects} {problems} onpick={runFor} />
    <span>run</span>
    <ChoiceField label="It runs" of={moment.at('procedure')} choices={workshop.methods} />
  </Sentence>
  <Sentence>
    <span class="muted">Condition:</span>
    <FormulaField
      label="Condition"
      of={moment.at('when')}
      names={workshop.rules}
      speech={subject}
      blank="none"
    />
  </Sentence>
  {#if at === 'beforeAction' || moment.value.actions}
    <TickList
      label="For an order to"
      of={orderParts(moment.at('actions'))}
      choices={PART_CHOICES}
    />
  {/if}
  <p class="muted small">{HINTS[at]}</p>
</div>

<style>
  .card {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
