<script lang="ts">
  import { pickableTable } from '#shared/battle/fighting/picking';
  import type { Take } from '#shared/battle/history/retake';
  import type { Viewer } from '#shared/battle/view';
  import type { Table } from '#shared/combat/mechanics';
  import { blowFor } from '#shared/dice/roll';
  import { combatantName, describeStrike } from '#shared/present/narration/narrate';
  import { counted } from '#shared/util/words';
  import Dialog from '../../ui/Dialog.svelte';
  import Choices from '../tray/Choices.svelte';
  import ResultPicker from '../tray/ResultPicker.svelte';
  import { actionsInWords, blowNames } from './takenBack';
  import type { OverruleProps } from './topic';

  interface Props extends OverruleProps {
    take: Take;
    viewer: Viewer;
  }

  const { view, state: whole, take, viewer, onact, onclose }: Props = $props();
  const takenBack = $derived(actionsInWords(whole, take.since, viewer));

  let picking = $state.raw<{ blow: string; who: string; table: Table } | null>(null);

  function retake(blow: string | null, picks?: number[]): void {
    onact({ type: 'retake', entry: take.entry, blow, ...(picks && { picks }) });
    onclose();
  }

  const names = $derived(blowNames(view, take));
  const blows = $derived(
    take.blows.flatMap(({ key: blow, event }, at) => {
      const roll = take.rolls.find((one) => blowFor(one) === blow);
      return roll ? { blow, who: names[at] ?? '', event, table: pickableTable(view, roll) } : [];
    }),
  );
  const options = $derived([
    { label: 'Roll it all again', run: () => retake(null) },
    ...blows.flatMap(({ blow, who, table }) => [
      ...(take.rolls.some((roll) => blowFor(roll) !== blow)
        ? [{ label: `${who}: roll again`, run: () => retake(blow) }]
        : []),
      ...(table
        ? [{ label: `${who}: pick a result`, run: () => (picking = { blow, who, table }) }]
        : []),
    ]),
  ]);
</script>

<Dialog title="The last result" {onclose}>
  <div class="stack">
    {#each blows as { blow, event } (blow)}
      {const striker = $derived(combatantName(view, event, 'striker'))}
      <p>
        <strong>{striker}</strong>
        {describeStrike(view, event)}: {event.result || 'No effect'}.
      </p>
    {:else}
      <p>{actionsInWords(whole, [take.events], viewer).join('')}</p>
    {/each}
    {#if takenBack.length > 0}
      <p class="warning">This also takes back the {counted(takenBack.length, 'action')} since:</p>
      <ul aria-label="Taken back">
        {#each takenBack as action, index (index)}<li>{action}</li>{/each}
      </ul>
    {/if}
    {#if picking}
      {const { blow, who, table } = $derived(picking)}
      <ResultPicker
        {who}
        {table}
        ruleset={view.ruleset}
        onpick={(picks) => retake(blow, picks)}
        oncancel={() => (picking = null)}
      />
    {:else}
      <Choices
        title="What changes?"
        choices={options.map(({ label }) => label)}
        onchoose={(choice) => options[choice - 1]?.run()}
      />
    {/if}
  </div>
  {#snippet buttons()}<button onclick={onclose}>Cancel</button>{/snippet}
</Dialog>

<style>
  ul {
    padding-left: 1.2rem;
    font-size: 0.92rem;
  }
</style>
