<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Problem } from '#shared/util/result';
  import { isInSentence } from './Sentence.svelte';

  interface Props {
    label: string;
    hint?: string;
    problems?: readonly Problem[];
    /** Shown while there are no problems. */
    warnings?: readonly Problem[];
    /** Takes the whole width of the `Fields` around it. */
    wide?: boolean;
    /** Is given the attributes that tie a control to its label and its message. */
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby': string }]>;
  }

  const { label, hint, problems = [], warnings = [], wide = false, children }: Props = $props();
  const id = $props.id();
  const inline = isInSentence();
  const isFaulty = $derived(problems.length > 0);
  const message = $derived((isFaulty ? problems : warnings).map((one) => one.message).join(' '));
  const tone = $derived(isFaulty ? 'error' : message ? 'warning' : 'muted');
</script>

<div class={['field stack', { 'full-width': wide, inline, warned: tone === 'warning' }]}>
  <label for={id} class={{ 'visually-hidden': inline }}>{label}</label>
  {@render children({ id, 'aria-invalid': isFaulty, 'aria-describedby': `${id}-note` })}
  <p
    id="{id}-note"
    class={['small', tone, { 'visually-hidden': inline && !message }]}
    aria-live="polite"
  >
    {#if inline && message}<strong>{label}:</strong>{/if}
    {message || hint}
  </p>
</div>

<style>
  .field {
    gap: 0.2rem;
    min-width: 0;
  }

  label {
    font-size: 0.9rem;
    font-weight: 600;
  }

  .warned :global(:is(input, select, textarea)) {
    border-color: var(--warning);
  }

  /* The control stands among the sentence's words, and its message goes below them all. */
  .inline {
    display: contents;
  }

  .inline p {
    flex-basis: 100%;
    order: 1;
  }
</style>
