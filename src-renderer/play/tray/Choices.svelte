<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Side } from '#shared/rules/schema/side';
  import { digitFor, isFreeKey, shortcutKey } from '../../ui/keys';
  import SideMark from '../SideMark.svelte';

  interface Props {
    title: string;
    choices: readonly string[];
    /** A remark under each, if it needs one. */
    details?: readonly string[];
    /** The keys count from 1, where no choice is the usual answer. */
    fromOne?: boolean;
    /** Where the choices are units, whose each is. */
    armies?: readonly ({ side: Side; name: string } | null)[];
    /** Is given a place in `choices`, from 1. */
    onchoose: (choice: number) => void;
    /** With none, Enter takes the first choice. */
    onenter?: () => void;
    onescape?: () => void;
    children?: Snippet;
  }

  const { title, choices, details, fromOne, armies, onchoose, onenter, onescape, children }: Props =
    $props();
  const id = $props.id();

  const KEYS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  const isYesOrNo = $derived(choices.toSorted().join() === 'No,Yes');
  const keys = $derived(
    choices.map((choice, at) => (isYesOrNo ? choice[0] : KEYS[fromOne ? at + 1 : at])),
  );

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = keys.indexOf(digitFor(event) ?? shortcutKey(event));
    const entered = event.key === 'Enter' && event.target === event.currentTarget;
    const escaped = event.key === 'Escape' && onescape;
    if (at < 0 && !entered && !escaped) return;
    event.preventDefault();
    // A key held down must not answer one question after another.
    if (event.repeat) return;
    if (escaped) escaped();
    else if (entered && onenter) onenter();
    else onchoose(Math.max(at, 0) + 1);
  }

  /** The digits answer from anywhere, since the player may have clicked the board to look at it. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (isFreeKey(event) && digitFor(event)) onkeydown(event);
    if (event.defaultPrevented && digitFor(event)) event.stopPropagation();
  }
</script>

<svelte:window onkeydowncapture={fromOne ? onkeydowncapture : undefined} />

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (each key stands for one of its buttons) -->
<div
  class="choices stack"
  role="group"
  aria-labelledby={id}
  tabindex="-1"
  {onkeydown}
  {@attach (group) => group.focus()}
>
  <h3 {id}>{title}</h3>
  <div class={['buttons', { units: armies }]}>
    {#each choices as choice, index (index)}
      {const army = $derived(armies?.[index])}
      {#if army && army.side !== armies?.[index - 1]?.side}
        <h4 class="side-{army.side} side-colour full-width" id="{id}-{army.side}">{army.name}</h4>
      {/if}
      <button
        data-once
        class={{ primary: index === 0 && !onenter }}
        aria-describedby={army ? `${id}-${army.side}` : undefined}
        onclick={() => onchoose(index + 1)}
      >
        {#if keys[index]}<kbd aria-hidden="true">{keys[index]}</kbd>{/if}
        {#if army}<SideMark side={army.side} />{/if}
        <span>
          {choice}{#if details?.[index]}<small class="warning">{details[index]}</small>{/if}
        </span>
      </button>
    {/each}
  </div>
  {@render children?.()}
</div>

<style>
  .choices {
    gap: 0.7rem;
    outline: none;
  }

  h3 {
    font-size: 1.4rem;
  }

  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.35rem;
  }

  /* Room for a key, a side's mark and a name. */
  .units {
    grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  }

  h4 {
    margin: 0.3rem 0 0;
  }

  button {
    justify-content: flex-start;
    padding: 0.5rem 0.6rem;
    text-align: left;
  }

  span {
    min-width: 0;
  }

  small {
    display: block;
  }
</style>
