<script lang="ts">
  import { onDestroy } from 'svelte';

  interface Props {
    label: string;
    amount: number;
    /** It may be a fraction, or below 0. */
    isStat?: boolean;
    onchange: (amount: number) => void;
  }

  const { label, amount, isStat = false, onchange }: Props = $props();

  /** The field gives up the focus after this: time to type a second digit, but not to roll dice. */
  const PAUSE_MS = 1500;
  let input: HTMLInputElement;
  let pause: ReturnType<typeof setTimeout> | undefined;

  /** Returns the focus to the card around the field, which reads typed digits as dice. */
  function leave(): void {
    input.closest<HTMLElement>('[tabindex]')?.focus();
  }

  function oninput(): void {
    clearTimeout(pause);
    if (!input.validity.valid) return;
    onchange(input.valueAsNumber);
    pause = setTimeout(leave, PAUSE_MS);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    leave();
  }

  function onblur(): void {
    clearTimeout(pause);
    input.value = String(amount);
  }

  onDestroy(() => clearTimeout(pause));
</script>

<label class="muted">
  {label}
  <input
    bind:this={input}
    type="number"
    min={isStat ? -999 : 0}
    step={isStat ? 'any' : 1}
    max="999"
    required
    value={amount}
    onfocus={() => input.select()}
    {oninput}
    {onkeydown}
    {onblur}
  />
</label>

<style>
  label {
    white-space: nowrap;
  }

  input {
    width: 2.3rem;
    padding: 0.05rem;
    color: var(--text);
    font-weight: 650;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
