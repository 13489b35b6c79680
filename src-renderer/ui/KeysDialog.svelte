<script lang="ts">
  import Dialog from './Dialog.svelte';
  import type { KeyGroup } from './keys';

  const { groups, onclose }: { groups: KeyGroup[]; onclose: () => void } = $props();
</script>

<Dialog title="Keys" wide {onclose}>
  <div class="groups">
    {#each groups as { title, keys } (title)}
      <section class="stack">
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {#each keys as [key, does] (key)}
            <dt><kbd>{key}</kbd></dt>
            <dd>{does}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  :global(dialog[open]):has(.groups > :nth-child(5)) {
    width: min(78rem, 94vw);
  }

  .groups {
    columns: 20rem;
    gap: 1.6rem;
  }

  section {
    padding-bottom: 1.1rem;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: 7.5rem 1fr;
    gap: 0.3rem 0.6rem;
  }

  kbd {
    font-size: 0.9em;
  }
</style>
