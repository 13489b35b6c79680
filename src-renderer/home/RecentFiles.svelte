<script lang="ts">
  import type { RecentFile } from '#shared/host';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  let files = $derived(session.host.recentFiles());

  async function open({ handle }: RecentFile): Promise<void> {
    await session.open(await session.host.openRecent(handle));
    files = session.host.recentFiles();
  }
</script>

<section class="stack" aria-labelledby="recent-files">
  <h2 id="recent-files" class="eyebrow">Recent files</h2>
  <ul class="card plain">
    {#await files then recent}
      {#each recent as file (file.handle)}
        <li>
          <button class="quiet" onclick={() => open(file)}>
            <span>{file.name}</span>
            <small class="muted" title={file.folder}>{file.folder}</small>
          </button>
        </li>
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

  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    text-align: left;
  }

  button > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .empty {
    padding: 0.5rem;
  }
</style>
