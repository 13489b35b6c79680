<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session } from '../session/session';
  import Menu from '../ui/Menu.svelte';
  import { Preference } from '../ui/preference.svelte';
  import { SentPictures } from './sentPictures';
  import { LAYOUTS, type ScreenLayout, showOf } from './show';

  const { session }: { session: Session<'host' | 'messages' | 'screens' | 'battles'> } = $props();
  const { host } = $derived(session);
  const { lastPlaytested } = $derived(session.screens);
  const game = $derived(session.battles.open);

  const layout = new Preference('playerScreen', LAYOUTS);
  let isOpen = $state(false);

  let sent = new SentPictures();

  function watch(open: boolean): void {
    if (!open) sent = new SentPictures();
    isOpen = open;
  }

  onMount(() => void host.watchPlayerScreen(watch));

  $effect(() => {
    if (!isOpen) return;
    const followed = session.battles.replayed ?? game;
    const show = followed && showOf(followed.battle, followed.latest, layout.value);
    const text = JSON.stringify(show);
    void host.showPlayers(text, sent.messageFor(text));
  });

  async function showPlayers(wanted: ScreenLayout): Promise<void> {
    layout.value = wanted;
    if (isOpen) return;
    const opened = await host.openPlayerScreen();
    if (!opened.ok) session.messages.report('Could not open the player screen', opened.problems);
  }

  const offered = $derived(LAYOUTS.filter((one) => one !== 'board' || !session.battles.umpired));
  const items = $derived([
    ...offered.map((one) => ({
      label: `Player screen: ${one}`,
      run: () => showPlayers(one),
      disabled: isOpen && (layout.value === one || offered.length === 1),
    })),
    ...(isOpen ? [{ label: 'Close the player screen', run: () => host.closePlayerScreen() }] : []),
    { label: 'Replay', run: () => session.screens.show('replay'), disabled: !game },
    { label: 'Battle report', run: () => session.screens.show('report'), disabled: !game },
    ...(lastPlaytested
      ? [
          {
            label: 'Back to the last playtest',
            run: () => (session.screens.playtested = lastPlaytested),
          },
        ]
      : []),
    {
      label: 'Keep it, and start again for the next group',
      run: () => game && session.battles.startNextGroup(game),
      disabled: !game,
    },
  ]);
</script>

<Menu label="Game" {items} />
