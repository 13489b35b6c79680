<script lang="ts">
  import { tick } from 'svelte';
  import type { Path } from '#shared/rules/validate/findings';
  import type { Problem } from '#shared/util/result';
  import { counted } from '#shared/util/words';
  import Dialog from '../Dialog.svelte';

  interface Props {
    problems: readonly Problem[];
    onreveal: (path: Path) => void;
  }

  const { problems, onreveal }: Props = $props();
  let shown = $state(false);

  async function reveal(path: Path): Promise<void> {
    shown = false;
    onreveal(path);
    await tick();
    document.querySelector<HTMLElement>('main [aria-invalid="true"]')?.focus();
  }
</script>

{#if problems.length > 0}
  <button class="error" onclick={() => (shown = true)}>
    {counted(problems.length, 'problem')}
  </button>
{/if}
{#if shown}
  <Dialog title="To mend before play" onclose={() => (shown = false)}>
    <ul class="plain">
      {#each problems as { place, message, path = [] }, index (index)}
        <li>
          <button class="quiet list-button" onclick={() => reveal(path)}>
            <span>
              {#if place}<strong>{place}:</strong>{/if}
              {message}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  li button {
    white-space: normal;
  }
</style>
