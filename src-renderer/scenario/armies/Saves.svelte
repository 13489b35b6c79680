<script lang="ts">
  import { NO_SAVE, type RosterReading, moraleFor } from '#shared/import/roster/reading';

  interface Props {
    /** Those that the list holds. */
    saves: string[];
    reading: RosterReading;
    oncorrect: (reading: RosterReading) => void;
  }

  const { saves, reading, oncorrect }: Props = $props();

  function map(save: string, input: HTMLInputElement): void {
    if (!input.validity.valid) return;
    oncorrect({ ...reading, saves: { ...reading.saves, [save]: input.valueAsNumber } });
  }
</script>

<h3 class="eyebrow">Saves as Morale, where high is good</h3>
<div class="row wrap">
  {#each saves as save (save)}
    <label class="row">
      {save === NO_SAVE ? 'No save' : save} is Morale
      <input
        type="number"
        required
        min="0"
        max="999"
        value={moraleFor(save, reading)}
        oninput={({ currentTarget }) => map(save, currentTarget)}
        onblur={({ currentTarget }) => (currentTarget.valueAsNumber = moraleFor(save, reading))}
      />
    </label>
  {/each}
</div>

<style>
  div {
    gap: 0.4rem 1.4rem;
  }

  input {
    width: 4rem;
  }
</style>
