<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Escape calls this too. The owner closes the dialog by no longer showing it. */
    onclose: () => void;
    alert?: boolean;
    wide?: boolean;
    children: Snippet;
    buttons?: Snippet;
  }

  const { title, onclose, alert = false, wide = false, children, buttons }: Props = $props();
  const id = $props.id();

  function showModally(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // Text that scrolls must be within the keyboard's reach.
    const body = dialog.querySelector<HTMLElement>('.body');
    if (body && body.scrollHeight > body.clientHeight) body.tabIndex = 0;
    dialog.querySelector<HTMLElement>('footer .primary')?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog
  class={['stack', { wide }]}
  role={alert ? 'alertdialog' : undefined}
  aria-labelledby={id}
  oncancel={onclose}
  {@attach showModally}
>
  <h2 class="panel-title" {id}>{title}</h2>
  <div class="body scrolls">{@render children()}</div>
  <footer class="row wrap">
    {#if buttons}
      {@render buttons()}
    {:else}
      <button class="primary" onclick={onclose}>Close</button>
    {/if}
  </footer>
</dialog>

<style>
  dialog {
    gap: 0.9rem;
    width: min(32rem, 92vw);
    max-height: 90vh;
    padding: 1.4rem;
    border: 1px solid var(--border);
    border-radius: 12px;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 20px 60px #0007;
  }

  .wide {
    width: min(52rem, 94vw);
  }

  dialog::backdrop {
    background: #0007;
  }

  .body {
    margin: -4px;
    padding: 4px;
  }

  footer {
    justify-content: flex-end;
  }
</style>
