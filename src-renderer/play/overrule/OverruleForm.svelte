<script lang="ts">
  import type { Snippet } from 'svelte';
  import { refuseAction } from '#shared/battle/engine/refusals';
  import type { Action } from '#shared/battle/state/actions';
  import { describeProblem } from '#shared/util/result';
  import Dialog from '../../ui/Dialog.svelte';
  import type { OverruleProps } from './topic';

  interface Props extends OverruleProps {
    title: string;
    confirm: string;
    wide?: boolean;
    action: () => Action;
    /** If given, it is called after each action, and the dialog stays open for the next. */
    onagain?: () => void;
    children: Snippet;
    /** More buttons. Each may try an action of its own. */
    extras?: Snippet<[(action: Action) => void]>;
  }

  const {
    state: whole,
    onact,
    onclose,
    title,
    confirm,
    wide = false,
    action,
    onagain,
    children,
    extras,
  }: Props = $props();
  const id = $props.id();
  let form: HTMLFormElement;
  let refusal = $state('');

  function focusFirst(): void {
    const first = form.querySelector<HTMLElement>('[data-first]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }

  // Deferred, because the dialog puts the focus on its main button as it opens.
  $effect(() => queueMicrotask(focusFirst));

  function attempt(wanted: Action): void {
    refusal = refuseAction(whole, wanted)?.problems.map(describeProblem).join(' ') ?? '';
    if (refusal) return;
    onact(wanted);
    if (!onagain) return onclose();
    onagain();
    focusFirst();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    attempt(action());
  }

  /** A browser sends a form on Enter from any field but a list. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    form.requestSubmit();
  }
</script>

<Dialog {title} {wide} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the key stands for its button) -->
  <form class="halves" {id} bind:this={form} {onsubmit} {onkeydown}>{@render children()}</form>
  <p class="error" role="alert" hidden={!refusal}>{refusal}</p>
  {#snippet buttons()}
    {@render extras?.(attempt)}
    <button onclick={onclose}>{onagain ? 'Done' : 'Cancel'}</button>
    <button data-once class="primary" form={id}>
      {confirm} <kbd aria-hidden="true">Enter</kbd>
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: 0.7rem 1rem;
  }

  form > :global(label) {
    display: grid;
    gap: 0.2rem;
    align-content: start;
    font-weight: 600;
  }

  form > :global(label > *) {
    font-weight: 400;
  }

  p {
    margin-top: 0.6rem;
  }
</style>
