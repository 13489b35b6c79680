<script lang="ts">
  import type { RecentFile } from '#shared/host';
  import type { Session } from '../session/session';
  import ListButton from './ListButton.svelte';

  const { session }: { session: Session<'host' | 'commands'> } = $props();

  let files = $derived(session.host.recentFiles());

  async function open({ handle }: RecentFile): Promise<void> {
    await session.commands.open(await session.host.openRecent(handle));
    files = session.host.recentFiles();
  }
</script>

<section class="stack" aria-labelledby="recent-files">
  <h2 id="recent-files" class="eyebrow">Recent files</h2>
  <ul class="card plain">
    {#await files then recent}
      {#each recent as file (file.handle)}
        <li><ListButton name={file.name} details={file.folder} onclick={() => open(file)} /></li>
      {:else}
        <li class="empty muted">Files that you save or open will be listed here.</li>
      {/each}
    {/await}
  </ul>
</section>

<style>
  ul {
    padding: 0.3rem;
  }

  .empty {
    padding: 0.5rem;
  }
</style>
