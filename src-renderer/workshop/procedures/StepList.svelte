<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { Procedure } from '#shared/combat/procedure/schema';
  import type { ProcedureDraft, StepDraft } from '#shared/edit/rulesetDraft';
  import { blankStep, copyOfStep, usersOfStep } from '#shared/edit/steps';
  import { speechOf } from '#shared/rules/speech';
  import { LIMITS } from '#shared/util/limits';
  import { listed } from '#shared/util/words';
  import Menu from '../../ui/Menu.svelte';
  import Notes from '../../ui/form/Notes.svelte';
  import { type Slot, choicesFrom } from '../../ui/form/slot';
  import { analyse, asked } from '../analysis/questions.svelte';
  import type { Study } from '../analysis/study';
  import type { Workshop } from '../workshop.svelte';
  import Step from './Step.svelte';
  import type { Command } from './stepContext';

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
  let list: HTMLElement;
  let dragged = $state<number>();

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
    apply: 'Apply effects',
  });

  /** Makes one edit, and puts the focus in the step that it leaves at `at`. */
  async function change(at: number, recipe: (all: StepDraft[]) => void): Promise<void> {
    steps.update(recipe, [at]);
    await tick();
    const step = list.children[Math.min(at, list.children.length - 1)];
    step?.querySelector<HTMLElement>('select, input, textarea')?.focus();
  }

  function insert(at: number, step: StepDraft): Promise<void> {
    return change(at, (all) => all.splice(at, 0, step));
  }

  function insertions(at: number): Command[] {
    return KINDS.filter(({ value }) => value !== 'draw' || workshop.rules.decks.length > 0).map(
      ({ value, label }) => ({
        label,
        run: () => insert(at, blankStep(value, steps.value, at, workshop.rules, speech)),
      }),
    );
  }

  function move(from: number, to: number): void {
    if (from === to || !steps.value[to]) return;
    void change(to, (all) => all.splice(to, 0, ...all.splice(from, 1)));
  }

  async function remove(at: number): Promise<void> {
    const users = usersOfStep(workshop.rules, steps.value, at).map(String);
    const question = {
      title: `Delete step ${at + 1}?`,
      text: `It is used by ${users.length > 1 ? 'steps' : 'step'} ${listed(users)}, which will need mending.`,
      answers: ['Cancel', 'Delete'],
    };
    if (users.length > 0 && (await workshop.session.messages.ask(question)) !== 'Delete') return;
    await change(at, (all) => all.splice(at, 1));
  }

  function commands(step: StepDraft, at: number): Command[] {
    return [
      { label: 'Move up', disabled: at === 0, run: () => move(at, at - 1) },
      { label: 'Move down', disabled: at === steps.value.length - 1, run: () => move(at, at + 1) },
      {
        label: 'Duplicate',
        disabled: isFull,
        run: () => insert(at + 1, copyOfStep(step, steps.value)),
      },
      { label: 'Delete step', run: () => remove(at) },
    ];
  }

  function onkeydown(event: KeyboardEvent, at: number): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!event.altKey || !by) return;
    event.preventDefault();
    move(at, at + by);
  }
</script>

<section class="stack">
  <ol class="plain stack" aria-label="Steps" bind:this={list}>
    {#each steps.items() as step, at (at)}
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys bubble up from its fields) -->
      <li
        class={['card', { faulty: step.problems.length > 0, dragged: dragged === at }]}
        aria-label="Step {at + 1}"
        onkeydown={(event) => onkeydown(event, at)}
        ondragover={(event) => dragged !== undefined && event.preventDefault()}
        ondrop={() => move(dragged ?? at, at)}
      >
        <span
          class="number"
          aria-hidden="true"
          title="Drag to move, or press Alt with ↑ or ↓"
          draggable="true"
          ondragstart={() => (dragged = at)}
          ondragend={() => (dragged = undefined)}
        >
          {at + 1}
        </span>
        <Step
          context={{ workshop, steps: steps.value, at, speech }}
          {step}
          commands={commands(step.value, at)}
        >
          <Menu label="Add a step after step {at + 1}" disabled={isFull} items={insertions(at + 1)}>
            {#snippet icon()}<Plus size="1.1em" />{/snippet}
          </Menu>
        </Step>
      </li>
    {/each}
  </ol>
  <Notes of={steps} />
  <div class="row">
    <Menu label="Add step" disabled={isFull} items={insertions(steps.value.length)} />
    {#if isFull}<span class="muted">A procedure has at most {LIMITS.steps} steps.</span>{/if}
  </div>
</section>

<style>
  ol {
    gap: 0.35rem;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.5rem;
    align-items: start;
    padding: 0.45rem 0.3rem 0.45rem 0.5rem;
  }

  .faulty {
    border-color: var(--danger);
  }

  .dragged {
    opacity: 0.5;
  }

  .number {
    width: 1.9rem;
    border-radius: 50%;
    background: var(--raised);
    font-weight: 650;
    line-height: 1.9rem;
    text-align: center;
    cursor: grab;
  }
</style>
