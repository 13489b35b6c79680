<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Roll } from '#shared/battle/state';
  import type { RollRequest } from '#shared/dice/roll';
  import { parseDice, refuseRoll } from '#shared/dice/typed';
  import { counted } from '#shared/text/words';
  import DiceRow from './DiceRow.svelte';
  import Die from './Die.svelte';

  interface Props {
    request: RollRequest;
    /** The rolls made so far in this combat. */
    rolled: readonly Roll[];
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

  // Each new roll starts with an empty field, and the last hands the keyboard back.
  const previous = document.activeElement;
  const asked = $derived(request);
  $effect(() => {
    void asked;
    [text, warned] = ['', null];
    input.focus();
  });
  onDestroy(() => previous instanceof HTMLElement && previous.focus());

  const parsed = $derived(parseDice(text, faces));
  const dice = $derived(parsed.ok ? parsed.value : []);
  const error = $derived(
    (parsed.ok ? refuseRoll(dice, count, faces) : parsed)?.problems[0]?.message,
  );
  const warning = $derived(warned === text);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (error) return;
    if (dice.length === count || warning) onroll(dice);
    else warned = text;
  }

  function onkeydown(event: KeyboardEvent): void {
    const shortcut = { r: () => onroll(null), t: onpick }[event.key.toLowerCase()];
    // Enter held down from the last roll must not accept an empty one.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (!shortcut || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    shortcut();
  }

  function defends({ purpose }: RollRequest): 'attack' | 'defence' {
    return purpose === 'defence' ? 'defence' : 'attack';
  }
</script>

<form class="stack" onsubmit={submit}>
  {#each rolled as roll, index (index)}
    <div class="earlier row">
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
    {onkeydown}
    bind:this={input}
  />
  {#if dice.length > 0 && !error}
    <DiceRow label="{dice.length} of {count}" {dice} {faces} look={defends(request)} />
  {/if}
  <p id="{id}-note" role="alert" class={{ error, warning }} hidden={!error && !warning}>
    {#if error}
      {error}
    {:else if warning}
      That is {counted(dice.length, 'die', 'dice')}, and the roll calls for {count}. Correct it, or
      press Enter again to accept it.
    {/if}
  </p>
  <div class="buttons row">
    <button class="primary" disabled={error !== undefined}>
      {warning ? 'Accept anyway' : 'Use these dice'}
    </button>
    <button type="button" onclick={() => onroll(null)}>Roll for me <kbd>R</kbd></button>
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

  .buttons {
    flex-wrap: wrap;
  }

  .earlier {
    --die: 1.4rem;

    flex-wrap: wrap;
    gap: 2px;
    font-size: 0.85rem;
  }

  .earlier span {
    margin-right: auto;
  }
</style>
