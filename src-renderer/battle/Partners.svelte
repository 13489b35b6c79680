<script lang="ts">
  import { capitalised } from '#shared/util/words';
  import Friends from './Friends.svelte';
  import type { Commander } from './commander.svelte';
  import { verbOf } from './prompt';

  const { commander }: { commander: Commander } = $props();
  const { gathering, grouping } = $derived(commander);
</script>

{#if gathering}
  <Friends
    {commander}
    label="Combined attack"
    question="Who joins in?"
    verb={capitalised(verbOf(gathering.intent.order))}
    friends={gathering.friends.map(({ unit: { id, name, acted, at }, ...rest }) => ({
      id,
      name,
      note: `${acted ? '' : 'uses its go · '}${at}`,
      ...rest,
    }))}
  />
{:else if grouping}
  <Friends
    {commander}
    label="Group move"
    question="Who moves with it?"
    verb="Move"
    friends={grouping.friends.map(({ unit: { id, name, at }, move }) => ({
      id,
      name,
      note: move?.to && move.to !== at ? `${at} → ${move.to}` : at,
      joins: move !== undefined,
    }))}
  />
{/if}
