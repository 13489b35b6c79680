<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Procedure } from '#shared/combat/procedure/schema';
  import { NUMBERED_PACK } from '#shared/edit/decks';
  import { distinct, stamped } from '#shared/edit/items';
  import type { ProcedureDraft, StepDraft } from '#shared/edit/rulesetDraft';
  import { blankStep, copyOfStep, usersOfStep } from '#shared/edit/steps';
  import { speechOf } from '#shared/rules/speech';
  import { LIMITS } from '#shared/util/limits';
  import { listed } from '#shared/util/words';
  import Menu from '../../ui/Menu.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import OrderedList from '../../ui/form/OrderedList.svelte';
  import { type Command, type ListChanger, type Slot, choicesFrom } from '../../ui/form/slot';
  import { analyse, asked } from '../analysis/questions.svelte';
  import type { Study } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import Step from './Step.svelte';

  interface Props {
    workshop: Workshop;
    procedure: Slot<ProcedureDraft>;
    study: Study<Procedure> | null;
  }

  const { workshop, procedure, study }: Props = $props();
  const speech = $derived(speechOf(workshop.rules, procedure.value.id));
  const checking = analyse('stepWarnings', () => study && [study.now, { ...asked.values }]);
  const steps = $derived(procedure.warnedOf(study ? (checking.answer ?? []) : []).at('steps'));
  const isFull = $derived(steps.value.length >= LIMITS.steps);
  let list: ListChanger<StepDraft>;

  const KINDS = choicesFrom<StepDraft['do']>({
    roll: 'Roll dice',
    reroll: 'Roll some again',
    cancel: 'Cancel equal dice',
    count: 'Count the dice that pass',
    sum: 'Add up dice',
    let: 'Work out a number',
    read: 'Read a table',
    draw: 'Draw a card',
    group: 'Group dice on a table',
    set: 'Set a counter',
    apply: 'Apply effects',
  });

  function insert(at: number, step: StepDraft): Promise<void> {
    return list.change(at, (all) => all.splice(at, 0, step));
  }

  /** A draw brings a pack of numbered cards, unless the rules have a deck that it can use. */
  function insertBlank(does: StepDraft['do'], at: number): Promise<void> {
    const { decks } = workshop.rules;
    if (does === 'draw' && decks.every(({ hand, commands: chits }) => hand || chits)) {
      const pack = stamped(distinct(NUMBERED_PACK, decks), Math.random());
      workshop.edit(steps.path, (rules) => rules.decks.push(pack));
      workshop.session.messages.say(
        `Added ${pack.name}, of numbered cards. Change it under Decks.`,
      );
    }
    return insert(at, blankStep(does, steps.value, at, workshop.rules, speech));
  }

  function insertions(at: number): Command[] {
    return KINDS.map(({ value, label }) => ({ label, run: () => insertBlank(value, at) }));
  }

  async function remove(at: number): Promise<void> {
    const users = usersOfStep(workshop.rules, steps.value, at).map(String);
    const question = {
      title: `Delete step ${at + 1}?`,
      text: `It is used by ${users.length > 1 ? 'steps' : 'step'} ${listed(users)}, which will need mending.`,
      answers: ['Cancel', 'Delete'],
    };
    if (users.length > 0 && (await workshop.session.messages.ask(question)) !== 'Delete') return;
    await list.change(at, (all) => all.splice(at, 1));
  }

  function commands(step: StepDraft, at: number): Command[] {
    return [
      {
        label: 'Duplicate',
        disabled: isFull,
        run: () => insert(at + 1, copyOfStep(step, steps.value)),
      },
      { label: 'Delete step', run: () => remove(at) },
    ];
  }
</script>

<section class="stack">
  <OrderedList bind:this={list} noun="step" of={steps}>
    {#snippet children(step, at, moves)}
      <Step
        context={{ workshop, steps: steps.value, at, speech }}
        {step}
        commands={[...moves, ...commands(step.value, at)]}
      >
        <Menu label="Add a step after step {at + 1}" disabled={isFull} items={insertions(at + 1)}>
          {#snippet icon()}<Plus size="1.1em" />{/snippet}
        </Menu>
      </Step>
    {/snippet}
  </OrderedList>
  <Notes of={steps} />
  <div class="row">
    <Menu label="Add step" disabled={isFull} items={insertions(steps.value.length)} />
    {#if isFull}<span class="muted">A procedure has at most {LIMITS.steps} steps.</span>{/if}
  </div>
</section>
