<!-- A place for one picture: what is there, and the buttons that choose, adjust and remove it. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { tick } from 'svelte';
  import { dataAddress, imageWithId } from '#shared/pictures/album';
  import type { Messages } from '../ui/messages.svelte';
  import { takeIn } from './takeIn';
  import { takesPictures } from './targets';

  interface Props {
    label: string;
    messages: Messages;
    image: string | undefined;
    /** The longer side that a new picture is scaled down to. */
    longest: number;
    /** The words on the button that calls `onadjust`. */
    adjust: string;
    onadjust: () => void;
    /** Called as a file arrives. It gives what to do with the image once that has been read. */
    receiver: () => (image: string) => void;
    onremove: () => void;
  }

  const { label, messages, image, longest, adjust, onadjust, receiver, onremove }: Props = $props();
  const id = $props.id();
  const shown = $derived(imageWithId(image ?? ''));
  const address = $derived(shown && dataAddress(shown));
  let chooser: HTMLInputElement;
  let chooseButton: HTMLElement;
  let reading = $state<string | null>(null);

  async function take(file: File | undefined): Promise<void> {
    if (!file || reading !== null) return;
    const receive = receiver();
    reading = file.name;
    const taken = await takeIn(messages, file, longest).finally(() => (reading = null));
    if (taken !== null) receive(taken);
  }

  function onchange(): void {
    void take(chooser.files?.[0]);
    // Otherwise choosing the same file again would be no change.
    chooser.value = '';
  }

  async function remove(): Promise<void> {
    onremove();
    await tick();
    chooseButton.focus();
  }
</script>

<div
  class="stack full-width well"
  role="group"
  aria-labelledby={id}
  {@attach takesPictures((file) => void take(file))}
>
  <strong {id}>{label}</strong>
  <div class="row">
    {#if address}<img src={address} alt="" decoding="async" />{/if}
    <p class={['muted small fill', { 'one-line': shown }]} aria-live="polite">
      {reading === null
        ? (shown?.name ?? 'Drop or paste a PNG, JPEG or WebP.')
        : `Reading ${reading}…`}
    </p>
  </div>
  <div class="row wrap">
    {#if shown}<button onclick={onadjust}>{adjust}</button>{/if}
    <button bind:this={chooseButton} onclick={() => chooser.click()}>
      {#if shown}Replace…{:else}<ImagePlus size="1em" /> Choose a picture…{/if}
    </button>
    {#if image !== undefined}<button onclick={remove}>Remove</button>{/if}
  </div>
  <input
    bind:this={chooser}
    type="file"
    accept="image/png,image/jpeg,image/webp"
    hidden
    {onchange}
  />
</div>

<style>
  .well {
    gap: 0.35rem;
    max-width: 26rem;
    padding: 0.5rem 0.6rem 0.6rem;
    border: 1px dashed var(--border);
    border-radius: var(--radius);
  }

  strong {
    font-size: 0.9rem;
    font-weight: 600;
  }

  img {
    width: 3.4rem;
    height: 2.4rem;
    border-radius: 4px;
    object-fit: cover;
  }

  button {
    padding-inline: 0.4rem;
  }

  .wrap {
    gap: 0.3rem;
  }
</style>
