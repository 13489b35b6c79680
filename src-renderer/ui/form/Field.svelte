<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Problem } from '#shared/util/result';

  interface Props {
    label: string;
    hint?: string;
    problems?: readonly Problem[];
    /** Takes the whole width of the `Fields` around it. */
    wide?: boolean;
    /** Is given the attributes that tie a control to its label and its message. */
    children: Snippet<[{ id: string; 'aria-invalid': boolean; 'aria-describedby': string }]>;
  }

  const { label, hint, problems = [], wide = false, children }: Props = $props();
  const id = $props.id();
  const message = $derived(problems.map((problem) => problem.message).join(' '));
</script>

<div class={['field stack', { 'full-width': wide }]}>
  <label for={id}>{label}</label>
  {@render children({ id, 'aria-invalid': message !== '', 'aria-describedby': `${id}-note` })}
  <p id="{id}-note" class={['small', message ? 'error' : 'muted']} aria-live="polite">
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
</style>
