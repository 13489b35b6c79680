<script lang="ts">
  import { onMount } from 'svelte';
  import { startNextGroup } from '../session/keeping';
  import type { Session } from '../session/session.svelte';
  import Menu from '../ui/Menu.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { LAYOUTS, type ScreenLayout, showOf } from './show';

  const { session }: { session: Session } = $props();
  const { host, game, lastPlaytested } = $derived(session);

  const layout = new Preference('playerScreen', LAYOUTS);
  let isOpen = $state(false);

  onMount(() => void host.watchPlayerScreen((open) => (isOpen = open)));

  $effect(() => {
    if (!isOpen) return;
    const followed = session.replayed ?? game;
    const show = followed && showOf(followed.battle, followed.latest, layout.value);
    void host.showPlayers(JSON.stringify(show));
  });

  async function showPlayers(wanted: ScreenLayout): Promise<void> {
    layout.value = wanted;
    if (isOpen) return;
    const opened = await host.openPlayerScreen();
    if (!opened.ok) session.messages.report('Could not open the player screen', opened.problems);
  }

  const offered = $derived(LAYOUTS.filter((one) => one !== 'board' || !session.umpired));
  const items = $derived([
    ...offered.map((one) => ({
      label: `Player screen: ${one}`,
      run: () => showPlayers(one),
      disabled: isOpen && (layout.value === one || offered.length === 1),
    })),
    ...(isOpen ? [{ label: 'Close the player screen', run: () => host.closePlayerScreen() }] : []),
    { label: 'Replay', run: () => session.show('replay'), disabled: !game },
    { label: 'Battle report', run: () => session.show('report'), disabled: !game },
    ...(lastPlaytested
      ? [{ label: 'Back to the last playtest', run: () => (session.playtested = lastPlaytested) }]
      : []),
    {
      label: 'Keep it, and start again for the next group',
      run: () => game && startNextGroup(session, game),
      disabled: !game,
    },
  ]);
</script>

<Menu label="Game" {items} />
