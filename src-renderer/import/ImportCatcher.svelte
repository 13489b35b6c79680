<!-- Takes text pasted outside any field, or any dropped file but one of ours, for an import. -->
<script lang="ts">
  import { isDocumentName } from '#shared/hostRules';
  import { isDialogOpen, isTextField } from '../ui/keys';
  import type { Messages } from '../ui/messages.svelte';
  import { type ImportSource, pastedSource, readForImport } from './source';

  interface Props {
    messages: Messages;
    onimport: (source: ImportSource) => void;
  }

  const { messages, onimport }: Props = $props();

  async function ondropcapture(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (!file || isDocumentName(file.name)) return;
    // This keeps the drop from the host, which would try to open it.
    event.preventDefault();
    const source = await readForImport(file);
    if (source.ok) onimport(source.value);
    else messages.report(`Could not import ${file.name}`, source.problems);
  }

  function onpaste({ clipboardData, defaultPrevented, target }: ClipboardEvent): void {
    if (defaultPrevented || isTextField(target) || isDialogOpen()) return;
    const source = pastedSource(clipboardData);
    if (String(source.content).trim() !== '') onimport(source);
  }
</script>

<svelte:window {ondropcapture} {onpaste} />
