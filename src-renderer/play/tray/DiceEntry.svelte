<script lang="ts">
  import { handful } from '#shared/combat/views';
  import type { DiceRequest, DiceRoll } from '#shared/dice/requests';
  import { parseDice, refuseTyped } from '#shared/dice/typed';
  import { counted } from '#shared/util/words';
  import { digitFor, isFreeKey, shortcutKey } from '../../ui/keys';
  import DiceRow from './DiceRow.svelte';
  import Die from './Die.svelte';

  interface Props {
    request: DiceRequest;
    /** The rolls made so far in this combat. */
    rolled: readonly DiceRoll[];
    /** `null` asks the app to roll this one. */
    onroll: (dice: number[] | null) => void;
    /** Given where the result could be picked from its table instead. */
    onpick?: () => void;
  }

  const { request, rolled, onroll, onpick }: Props = $props();
  const { who, purpose, count, faces } = $derived(request);
  const id = $props.id();

  let input: HTMLInputElement;
  let text = $state('');
  /** The text for which the wrong number of dice has been pointed out. */
  let warned = $state<string | null>(null);

  // Each new roll starts with an empty field. After the last, the focus does not return to the
  // button or square that called for the dice, where a spare Enter would play the next go.
  const asked = $derived(request);
  $effect(() => {
    void asked;
    [text, warned] = ['', null];
    input.focus();
  });

  const parsed = $derived(parseDice(text, faces));
  const dice = $derived(parsed.ok ? parsed.value : []);
  const refusal = $derived((parsed.ok ? refuseTyped(dice, request) : parsed)?.problems[0]?.message);
  /** Too few dice are no fault while the user may still be typing. */
  const error = $derived(parsed.ok && dice.length < count && warned !== text ? undefined : refusal);
  const warning = $derived(warned === text && !error);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (error) return;
    if (dice.length === count || warning) onroll(dice);
    else warned = text;
  }

  function typeDigit(digit: string): void {
    input.focus();
    input.setRangeText(digit, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
    text = input.value;
  }

  /** While dice are due their keys work from anywhere on the screen, on any keyboard layout. */
  function onkeydown(event: KeyboardEvent): void {
    const inField = event.target === input;
    if (inField ? event.ctrlKey || event.metaKey : !isFreeKey(event)) return;
    // Enter, held down or pressed again after the last roll, must not accept an empty one.
    const isSpare = event.repeat || (warning && dice.length === 0);
    if (inField && event.key === 'Enter' && isSpare) event.preventDefault();
    const digit = digitFor(event);
    const shortcut = { R: () => onroll(null), T: onpick }[shortcutKey(event)];
    if (digit === undefined && !shortcut) return;
    event.preventDefault();
    event.stopPropagation();
    if (digit !== undefined) typeDigit(digit);
    else if (!event.repeat) shortcut?.();
  }

  function defends({ purpose }: DiceRequest): 'attack' | 'defence' {
    return purpose === 'defence' ? 'defence' : 'attack';
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<form class="stack" onsubmit={submit}>
  {#each rolled as roll, index (index)}
    <div class="earlier row wrap small">
      <span class="muted">{roll.who}, {roll.purpose}</span>
      {#each roll.dice as face, place (place)}<Die
          {face}
          faces={roll.faces}
          look={defends(roll)}
        />{/each}
    </div>
  {/each}
  <label for={id}><strong>{who}</strong>: roll {count}d{faces} for {purpose}</label>
  <input
    {id}
    bind:value={text}
    inputmode="numeric"
    autocomplete="off"
    placeholder={faces > 10 ? 'A space between dice' : 'One key a die'}
    aria-invalid={error !== undefined}
    aria-describedby="{id}-note"
    bind:this={input}
  />
  {#if dice.length > 0 && !error}
    <DiceRow {...handful(`${dice.length} of ${count}`, dice, faces, { look: defends(request) })} />
  {/if}
  <p id="{id}-note" role="alert" class={{ error, warning }} hidden={!error && !warning}>
    {#if error}
      {error}
    {:else if warning && dice.length === 0}
      The roll calls for {counted(count, 'die', 'dice')}, and none is typed yet.
    {:else if warning}
      That is {counted(dice.length, 'die', 'dice')}, and the roll calls for {count}. Correct it, or
      press Enter again to accept it.
    {/if}
  </p>
  <div class="row wrap">
    <button data-once class="primary" disabled={error !== undefined}>
      {warning ? 'Accept anyway' : 'Use these dice'}
    </button>
    <button data-once type="button" onclick={() => onroll(null)}>Roll for me <kbd>R</kbd></button>
    {#if onpick}<button type="button" onclick={onpick}>Pick the result <kbd>T</kbd></button>{/if}
  </div>
</form>

<style>
  input {
    font-size: 1.3rem;
    letter-spacing: 0.25em;
  }

  input::placeholder {
    color: var(--muted);
    font-size: 1rem;
    letter-spacing: normal;
  }

  .earlier {
    --die: 1.4rem;

    gap: 2px;
  }

  .earlier span {
    margin-right: auto;
  }
</style>
