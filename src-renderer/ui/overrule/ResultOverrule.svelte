<script lang="ts">
  import { describeStrike, partyName } from '#shared/battle/narrate';
  import { pickableTable } from '#shared/battle/picking';
  import type { Take } from '#shared/battle/retake';
  import type { Table } from '#shared/model/table';
  import { counted } from '#shared/text/words';
  import Dialog from '../Dialog.svelte';
  import Choices from '../tray/Choices.svelte';
  import ResultPicker from '../tray/ResultPicker.svelte';
  import type { OverruleProps } from './matter';

  const { view, take, onact, onclose }: OverruleProps & { take: Take } = $props();

  let picking = $state.raw<{ blow: string; who: string; table: Table } | null>(null);

  function retake(blow: string | null, picks?: number[]): void {
    onact({ type: 'retake', entry: take.entry, blow, ...(picks && { picks }) });
    onclose();
  }

  const blows = $derived(
    take.blows.flatMap(({ key: blow, event }) => {
      const roll = take.rolls.find((one) => one.blow === blow);
      const who = partyName(view, event, 'striker');
      return roll ? { blow, who, event, table: pickableTable(view, roll) } : [];
    }),
  );
  const options = $derived([
    { label: 'Roll it all again', run: () => retake(null) },
    ...blows.flatMap(({ blow, who, table }) => [
      ...(take.rolls.some((roll) => roll.blow !== blow)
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
    {#each blows as { blow, who, event } (blow)}
      <p><strong>{who}</strong> {describeStrike(view, event)}: {event.result || 'No effect'}.</p>
    {/each}
    {#if take.since.length > 0}
      <p class="warning">This also takes back the {counted(take.since.length, 'action')} since.</p>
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
