<script lang="ts">
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Start from './Start.svelte';
  import Table from './Table.svelte';

  const {
    session,
  }: {
    session: Session<
      | 'host'
      | 'messages'
      | 'screens'
      | 'battles'
      | 'rulesets'
      | 'scenarios'
      | 'parties'
      | 'commands'
    >;
  } = $props();
  const game = $derived(session.battles.umpired);
  /** The game that the umpire has turned from, to choose another. */
  let left = $state.raw<Game | null>(null);
</script>

{#if game && game !== left}
  {#key game}<Table {session} {game} onnew={() => (left = game)} />{/key}
{:else}
  <Start {session} onback={game ? () => (left = null) : undefined} />
{/if}
