<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { isProcedure } from '#shared/combat/mechanics';
  import {
    ALL_PIECES,
    ALL_SECTIONS,
    KIND_FACTS,
    PAPERS,
    PIECES,
    PRINT_SECTIONS,
    SHEET_GRIDS,
    sectionsFor,
    takesAnyGrid,
  } from '#shared/print/job';
  import { listed } from '#shared/util/words';
  import type { PrintDesk } from './desk.svelte';

  const { desk }: { desk: PrintDesk } = $props();
  const { sources, kind, options, parts, job, paper } = $derived(desk);
  const groups = $derived([...new Set(sources.map(({ group }) => group))]);
  const sections = $derived(job.ok ? sectionsFor(job.value.subject) : ALL_SECTIONS);
  const id = $props.id();

  function withTick<T>(chosen: readonly T[], choice: T, on: boolean): T[] {
    return on ? [...chosen, choice] : chosen.filter((one) => one !== choice);
  }
</script>

{#snippet tick(label: string, checked: boolean, ontick: (on: boolean) => void)}
  <label class="row"><input type="checkbox" bind:checked={() => checked, ontick} /> {label}</label>
{/snippet}

<form class="scrolls" aria-label="What to print" onsubmit={(event) => event.preventDefault()}>
  <div class="stack source">
    <label class="eyebrow" for="{id}-source">Print from</label>
    <div class="row">
      <select
        class="fill"
        id="{id}-source"
        bind:value={() => desk.source.key, (key) => desk.choose(key)}
      >
        {#each groups as group (group)}
          <optgroup label={group}>
            {#each sources.filter((source) => source.group === group) as { key, label } (key)}
              <option value={key}>{label}</option>
            {/each}
          </optgroup>
        {/each}
      </select>
      <button type="button" onclick={() => desk.chooseFile()}>
        <FolderOpen size="1.1em" /> File
      </button>
    </div>
  </div>

  <fieldset class="kinds">
    <legend class="eyebrow">Sheets</legend>
    {#each desk.kinds as one (one)}
      <label>
        <input
          type="radio"
          name="{id}-kind"
          checked={kind === one}
          disabled={!desk.allows(one)}
          onchange={() => (desk.kind = one)}
        />
        <strong>{KIND_FACTS[one].title}</strong>
        <span class="muted">
          {desk.allows(one)
            ? KIND_FACTS[one].summary
            : `Needs a ${listed(KIND_FACTS[one].from, 'or')}`}
        </span>
      </label>
    {/each}
  </fieldset>

  {#if kind === 'reference' && parts.length > 0}
    <select aria-label="Part of the rules" bind:value={desk.part}>
      <option value="">The whole sheet</option>
      {#each parts as part (part.id)}
        <option value={part.id}>
          Only the {isProcedure(part) ? 'procedure' : 'table'}: {part.name}
        </option>
      {/each}
    </select>
  {/if}
  {#if job.ok && takesAnyGrid(job.value.subject)}
    <label class="stack source">
      <span class="eyebrow">For play on</span>
      <select bind:value={() => options.grid, (grid) => desk.set({ grid })}>
        {#each Object.entries(SHEET_GRIDS) as [key, { name }] (key)}
          <option value={key}>{name}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if kind === 'reference' || kind === 'pack'}
    <fieldset class="ticks">
      <legend class="eyebrow">Sections</legend>
      {#each sections as section (section)}
        {@render tick(PRINT_SECTIONS[section], options.sections.includes(section), (on) =>
          desk.set({ sections: withTick(options.sections, section, on) }),
        )}
      {/each}
    </fieldset>
  {/if}
  {#if kind === 'labels' || kind === 'pack'}
    <fieldset class="ticks">
      <legend class="eyebrow">Pieces</legend>
      {#each ALL_PIECES as piece (piece)}
        {@render tick(PIECES[piece], options.pieces.includes(piece), (on) =>
          desk.set({ pieces: withTick(options.pieces, piece, on) }),
        )}
      {/each}
    </fieldset>
  {/if}

  <fieldset class="stack paper">
    <legend class="eyebrow">Paper</legend>
    <div class="row">
      {#each ['a4', 'letter'] as const as size (size)}
        <label class="row">
          <input
            type="radio"
            name="{id}-paper"
            checked={paper.value === size}
            onchange={() => (paper.value = size)}
          />
          {PAPERS[size].name}
        </label>
      {/each}
    </div>
    {#if kind !== 'reference' && kind !== 'card'}
      {@render tick('Terrain and sides in colour', options.colour, (colour) =>
        desk.set({ colour }),
      )}
    {/if}
    {#if kind === 'rosters' || kind === 'labels' || kind === 'decks' || kind === 'board' || kind === 'pack'}
      {@render tick('Blank backs, for a two-sided printer', options.twoSided, (twoSided) =>
        desk.set({ twoSided }),
      )}
    {/if}
  </fieldset>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    align-content: start;
    padding: 0.9rem 1rem;
    border-right: 1px solid var(--border);
    background: var(--panel);
  }

  legend {
    margin-bottom: 0.3rem;
  }

  .source,
  .paper,
  label.row {
    gap: 0.3rem;
  }

  .kinds label {
    display: grid;
    grid-template-columns: auto auto 1fr;
    gap: 0.45rem;
    align-items: baseline;
    padding: 0.3rem 0.4rem;
    border-radius: 6px;
  }

  .kinds label:has(:checked) {
    background: var(--raised);
  }

  .kinds input {
    align-self: center;
    margin: 0;
  }

  .kinds span {
    font-size: 0.86rem;
    text-align: right;
  }

  .ticks {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.15rem 0.5rem;
  }
</style>
