<!-- A field for each thing that the import of a list had to assume. -->
<script lang="ts">
  import type { ImportedRoster } from '#shared/import/roster/read';
  import { NO_SAVE, type RosterReading, moraleFor } from '#shared/import/roster/reading';
  import Select from '../../ui/form/Select.svelte';

  interface Props {
    roster: ImportedRoster | null;
    technology: readonly string[];
    /** `squares` or `hexes`. */
    cells: string;
    reading: Partial<RosterReading>;
    oncorrect: (correction: Partial<RosterReading>) => void;
  }

  const { roster, technology, cells, reading, oncorrect }: Props = $props();
  const { saves = {} } = $derived(reading);
  const warns = (code: string): boolean => roster?.warnings.some((w) => w.code === code) ?? false;

  function setMorale(save: string, input: HTMLInputElement): void {
    if (input.validity.valid) oncorrect({ saves: { ...saves, [save]: input.valueAsNumber } });
  }
</script>

{#if roster?.level}
  <Select
    label="Technology of new types"
    value={roster.level}
    choices={technology.map((label, at) => ({ value: at + 1, label }))}
    onpick={(level) => oncorrect({ level })}
  />
{/if}
<Select
  label="Bare moves and ranges"
  value={reading.lengths ?? 'squares'}
  choices={[
    { value: 'squares', label: `In ${cells}` },
    { value: 'inches', label: 'In inches' },
    { value: 'cm', label: 'In centimetres' },
  ] as const}
  onpick={(lengths) => oncorrect({ lengths })}
/>
{#if reading.headings ?? warns('heading')}
  <Select
    label="Names with no values"
    value={reading.headings ?? 'commands'}
    choices={[
      { value: 'commands', label: 'Are commands' },
      { value: 'units', label: 'Are units' },
      { value: 'nothing', label: 'Are left out' },
    ] as const}
    onpick={(headings) => oncorrect({ headings })}
  />
{/if}
{#if warns('command-above') || warns('no-command')}
  <Select
    label="An empty command"
    value={warns('command-above') ? ('above' as const) : ('none' as const)}
    choices={[
      { value: 'above', label: 'Is the one above' },
      { value: 'none', label: 'Is no command' },
    ] as const}
    onpick={(emptyCommands) => oncorrect({ emptyCommands })}
  />
{/if}
{#if roster && roster.saves.length > 0}
  <div class="full-width stack">
    <h3 class="eyebrow">Saves as Morale, where high is good</h3>
    <div class="saves row wrap">
      {#each roster.saves as save (save)}
        {const morale = $derived(moraleFor(save, { saves }))}
        <label class="row">
          {save === NO_SAVE ? 'No save' : save} is Morale
          <input
            type="number"
            required
            min="0"
            max="999"
            value={morale}
            oninput={({ currentTarget }) => setMorale(save, currentTarget)}
            onblur={({ currentTarget }) => (currentTarget.valueAsNumber = morale)}
          />
        </label>
      {/each}
    </div>
  </div>
{/if}

<style>
  .saves {
    gap: 0.4rem 1.4rem;
  }

  input {
    width: 4rem;
  }
</style>
