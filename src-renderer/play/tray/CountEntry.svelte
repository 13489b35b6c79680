<!-- For players who have read their own dice, and say only what they came to. -->
<script lang="ts">
  import { describeCounted } from '#shared/dice/counts';
  import type { DiceRequest } from '#shared/dice/requests';
  import { parseCounts } from '#shared/dice/typed';
  import { capitalised } from '#shared/util/words';
  import { digitFor } from '../../ui/keys';
  import { typeInto } from './typing';

  const { request, oncount }: { request: DiceRequest; oncount: (counts: number[]) => void } =
    $props();
  const { counts = [] } = $derived(request);
  const id = $props.id();

  const inputs = $state<HTMLInputElement[]>([]);
  const typed = $state<string[]>([]);
  let refusal = $state('');

  export function focus(): void {
    inputs[0]?.focus();
  }

  /** Enter goes on to the next empty field, and from the last gives the counts. */
  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const empty = inputs.find(({ value }) => value.trim() === '');
    if (empty && empty !== document.activeElement) return empty.focus();
    const read = parseCounts(
      inputs.map(({ value }) => value),
      request,
    );
    if (read.ok) oncount(read.value);
    else refusal = read.problems[0]?.message ?? '';
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const digit = event.ctrlKey || event.metaKey ? undefined : digitFor(event);
    if (digit !== undefined || (event.key === 'Enter' && event.repeat)) event.preventDefault();
    if (digit !== undefined) typeInto(event.currentTarget, digit);
  }
</script>

<form class="stack" aria-labelledby={id} {onsubmit}>
  <p class="muted small" {id}>
    Or just the {counts.length > 1 ? 'counts' : 'count'} <kbd aria-hidden="true">=</kbd>
  </p>
  <div class="row wrap">
    {#each counts as one, at (at)}
      <label class="row">
        <span>
          {capitalised(one.name)} <small class="muted">({describeCounted(request, one)})</small>
        </span>
        <input
          bind:this={inputs[at]}
          bind:value={() => typed[at] ?? '', (text) => ([typed[at], refusal] = [text, ''])}
          inputmode="numeric"
          autocomplete="off"
          aria-invalid={refusal !== ''}
          onfocus={({ currentTarget }) => currentTarget.select()}
          {onkeydown}
        />
      </label>
    {/each}
    <button data-once>Use {counts.length > 1 ? 'these' : 'it'}</button>
  </div>
  <p class="error" role="alert" hidden={!refusal}>{refusal}</p>
</form>

<style>
  form {
    gap: 0.25rem;
    margin-top: 0.5rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--border);
  }

  label {
    gap: 0.3rem;
  }

  input {
    width: 2.6em;
    padding-inline: 0.2rem;
    text-align: center;
  }
</style>
