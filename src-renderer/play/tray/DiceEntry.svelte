<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Reply } from '#shared/battle/state/actions';
  import { handful } from '#shared/combat/views';
  import type { DiceRequest } from '#shared/dice/requests';
  import { faceKeys } from '#shared/dice/symbols';
  import { describeRoll, parseRoll, refuseTyped } from '#shared/dice/typed';
  import { counted, folded } from '#shared/util/words';
  import { digitFor, isFreeKey, shortcutKey } from '../../ui/keys';
  import CountEntry from './CountEntry.svelte';
  import DiceRow from './DiceRow.svelte';
  import { typeInto } from './typing';

  interface Props {
    request: DiceRequest;
    onreply: (reply: Reply) => void;
    /** Given where the result could be picked from its table instead. */
    onpick?: () => void;
    /** What has been rolled so far in this combat. */
    children: Snippet;
  }

  const { request, onreply, onpick, children }: Props = $props();
  const { who, purpose, count, faces, symbols, counts } = $derived(request);
  const keys = $derived(faceKeys(symbols ?? []));
  const id = $props.id();

  let input: HTMLInputElement;
  let countEntry: { focus: () => void } | undefined = $state();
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

  const parsed = $derived(parseRoll(text, request));
  const { dice = [], counts: told } = $derived(parsed.ok ? parsed.value : { dice: [] });
  const refusal = $derived((parsed.ok ? refuseTyped(dice, request) : parsed)?.problems[0]?.message);
  /** Too few dice are no fault while the user may still be typing. */
  const isUnfinished = $derived(parsed.ok && dice.length < count && warned !== text);
  const error = $derived(told || isUnfinished ? undefined : refusal);
  const warning = $derived(warned === text && !error);

  const shown = $derived.by(() => {
    const look = purpose === 'defence' ? 'defence' : 'attack';
    const plain = handful(`${dice.length} of ${count}`, dice, faces, { look });
    if (!symbols) return plain;
    const faceAt = (place: unknown): string => keys.find((one) => one.place === place)?.face ?? '';
    return { ...plain, dice: plain.dice.map((die) => ({ ...die, face: faceAt(die.face) })) };
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (error) return;
    if (told) onreply({ type: 'count', counts: told });
    else if (dice.length === count || warning) onreply({ type: 'roll', dice });
    else warned = text;
  }

  function rollForMe(): void {
    onreply({ type: 'roll', dice: null });
  }

  /** A key of several characters would run into its neighbours. */
  function addFace(key: string): void {
    typeInto(input, keys.some((one) => one.key.length > 1) ? ` ${key} ` : key.toLowerCase());
  }

  /** Whether a letter belongs to a word, as in `4 hits` or `horse`, and so is no shortcut. */
  function continuesWord(letter: string): boolean {
    const beginsCount = counts?.some(({ name }) => folded(name).startsWith(folded(letter)));
    if (/^\d+ $/.test(text) && beginsCount) return true;
    return /\p{L}/u.test(text) && (!parsed.ok || told !== undefined);
  }

  /** While dice are due their keys work from anywhere on the screen, on any keyboard layout. */
  function onkeydown(event: KeyboardEvent): void {
    const inField = event.target === input;
    if (inField ? event.ctrlKey || event.metaKey : !isFreeKey(event)) return;
    // Enter, held down or pressed again after the last roll, must not accept an empty one.
    const isSpare = event.repeat || (warning && dice.length === 0);
    if (inField && event.key === 'Enter' && isSpare) event.preventDefault();
    const [digit, key] = [digitFor(event), shortcutKey(event)];
    if (digit === undefined && inField && key !== '=' && continuesWord(event.key)) return;
    const typed =
      digit ?? keys.find((one) => one.key === key && key.length === 1)?.key.toLowerCase();
    const shortcut = { R: rollForMe, T: onpick, '=': countEntry?.focus }[key];
    if (typed === undefined && !shortcut) return;
    event.preventDefault();
    event.stopPropagation();
    if (typed !== undefined) typeInto(input, typed);
    else if (!event.repeat) shortcut?.();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<form class="stack" onsubmit={submit}>
  {@render children()}
  <label for={id}><strong>{who}</strong>: {describeRoll(request)}</label>
  <input
    {id}
    bind:value={text}
    inputmode={symbols ? 'text' : 'numeric'}
    autocomplete="off"
    spellcheck="false"
    placeholder={(symbols ? keys.some(({ key }) => key.length > 1) : faces > 10)
      ? 'A space between dice'
      : 'One key a die'}
    aria-invalid={error !== undefined}
    aria-describedby="{id}-note"
    bind:this={input}
  />
  {#if symbols}
    <div class="faces row wrap" role="group" aria-label="Faces">
      {#each keys as { key, face } (face)}
        <button type="button" aria-keyshortcuts={key} onclick={() => addFace(key)}>
          {face}
          {#if folded(key) !== folded(face)}<kbd aria-hidden="true">{key}</kbd>{/if}
        </button>
      {/each}
    </div>
  {/if}
  {#if dice.length > 0 && !error}<DiceRow {...shown} />{/if}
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
      {told ? 'Use this count' : warning ? 'Accept anyway' : 'Use these dice'}
    </button>
    <button data-once type="button" onclick={rollForMe}>Roll for me <kbd>R</kbd></button>
    {#if onpick}<button type="button" onclick={onpick}>Pick the result <kbd>T</kbd></button>{/if}
  </div>
</form>
{#if counts}
  {#key request}
    <CountEntry
      bind:this={countEntry}
      {request}
      oncount={(given) => onreply({ type: 'count', counts: given })}
    />
  {/key}
{/if}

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

  .faces {
    gap: 0.25rem;
  }

  .faces button {
    gap: 0.3rem;
    padding: 0.2rem 0.45rem;
  }
</style>
