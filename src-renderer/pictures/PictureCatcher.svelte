<!-- Hands a picture that is dropped or pasted anywhere in the window to the field that wants one. -->
<script lang="ts">
  import { isDialogOpen } from '../ui/keys';
  import { isMeantAsPicture, targetFor } from './targets';

  /** `onstray` has any picture for which there is no field on screen. */
  const { onstray }: { onstray?: (file: File) => void } = $props();

  function offer(event: Event, file: File | undefined): void {
    const take = targetFor(event) ?? onstray;
    if (!file || !take || !isMeantAsPicture(file)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!isDialogOpen()) take(file);
  }

  function onpastecapture(event: ClipboardEvent): void {
    const data = event.clipboardData;
    // A spreadsheet copies a picture of its cells along with their text.
    const isCells = data?.types.includes('text/html') && data.getData('text/plain').trim() !== '';
    if (!isCells) offer(event, data?.files[0]);
  }
</script>

<svelte:window
  ondropcapture={(event) => offer(event, event.dataTransfer?.files[0])}
  {onpastecapture}
/>
