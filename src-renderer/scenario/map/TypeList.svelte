<script lang="ts">
  import CloudFog from '@lucide/svelte/icons/cloud-fog';
  import { untrack } from 'svelte';
  import { costsOf } from '#shared/edit/scenario/roster';
  import { typeOfUnit } from '#shared/edit/scenario/units';
  import { unaccented } from '#shared/util/words';
  import Portrait from '../Portrait.svelte';
  import type { Editor } from '../editor.svelte';
  import { profileWords, typeGroups } from '../unitTypes';
  import SideSwitch from './SideSwitch.svelte';
  import { DUMMY, type Placer } from './placer.svelte';

  const { editor, placer }: { editor: Editor; placer: Placer } = $props();
  const { ruleset } = $derived(editor.scenario);
  const costs = $derived(costsOf(editor.scenario, editor.side));
  let sought = $state('');
  let list: HTMLElement;

  const groups = $derived(
    typeGroups(ruleset)
      .map(({ title, types }) => ({
        title,
        types: types.filter(({ name }) =>
          unaccented(`${title} ${name}`).includes(unaccented(sought)),
        ),
      }))
      .filter(({ types }) => types.length > 0),
  );
  /** The list is one stop for Tab, and the arrows move within it. */
  const stop = $derived.by(() => {
    const types = groups.flatMap((group) => group.types);
    return types.find((type) => type === placer.type) ?? types[0];
  });

  $effect(() => {
    if (placer.type)
      list.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  });

  // Scrolls to the types of the same technology as the side's units.
  $effect(() => {
    const { side } = editor;
    const scenario = untrack(() => editor.scenario);
    const level = scenario.units
      .map((unit) => unit.side === side && typeOfUnit(scenario, unit)?.level)
      .find(Boolean);
    const heading = list.querySelector<HTMLElement>(`[data-level="${level}"]`);
    if (heading && untrack(() => !placer.type)) list.scrollTop = heading.offsetTop - list.offsetTop;
  });

  function onkeydown(event: KeyboardEvent): void {
    const by = event.shiftKey ? undefined : { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by === undefined) return;
    event.preventDefault();
    const buttons = [...list.querySelectorAll('button')];
    buttons[buttons.findIndex((one) => one === event.target) + by]?.focus();
  }
</script>

<SideSwitch {editor} />
<input
  class="muted-placeholder"
  type="search"
  aria-label="Find a unit type"
  placeholder="Find a unit type"
  bind:value={sought}
/>
<div class="fill scrolls" role="group" aria-label="Unit types" bind:this={list}>
  {#each groups as { title, types }, at (at)}
    <h3 class="eyebrow" data-level={types[0]?.level}>{title}</h3>
    {#each types as type, index (index)}
      <button
        class="list-button"
        aria-pressed={type === placer.type}
        tabindex={type === stop ? 0 : -1}
        title={profileWords(type, ruleset)}
        onclick={() => (placer.type = type === placer.type ? undefined : type)}
        {onkeydown}
      >
        <Portrait
          figure={type.figure}
          picture={type.picture}
          side={editor.side}
          colour={editor.scenario.sides[editor.side].colour}
        />
        <span class="fill">{type.name}</span>
        <small>{costs.ofType(type)} pts</small>
      </button>
    {/each}
  {:else}
    <p class="muted">
      No unit type has that name. Write one in the Workshop, or import an army list.
    </p>
  {/each}
</div>
<button
  class="list-button"
  aria-pressed={placer.type === DUMMY}
  title="A blank base with no unit under it"
  onclick={() => placer.toggleDummies()}
>
  <CloudFog size="1.4em" />
  <span class="fill">Dummy, for fog of war</span>
  <kbd aria-hidden="true">D</kbd>
</button>

<style>
  h3 {
    margin: 0.4rem 0 0.15rem;
  }

  button {
    display: flex;
    gap: 0.6rem;
    padding: 0.2rem 0.4rem 0.2rem 0.2rem;
    outline-offset: -2px;
  }

  button[aria-pressed='false']:not(:hover) {
    border-color: transparent;
    background: none;
  }
</style>
