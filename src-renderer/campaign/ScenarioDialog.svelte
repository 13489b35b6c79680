<!-- Picks a scenario: the one being edited, a file, or a shipped one. -->
<script lang="ts">
  import { parseDocument } from '#shared/files/document';
  import { shippedScenarios } from '#shared/files/shipped';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import MapPicture from '../play/MapPicture.svelte';
  import { chooseFile, warnAbout } from '../session/files';
  import type { Session } from '../session/session';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    session: Session<'host' | 'messages' | 'scenarios'>;
    title: string;
    onpick: (scenario: Scenario) => void;
    onclose: () => void;
  }

  const { session, title, onpick, onclose }: Props = $props();
  const edited = $derived(session.scenarios.open?.checked);

  function pick(scenario: Scenario): void {
    onpick(scenario);
    onclose();
  }

  async function pickFile(): Promise<void> {
    const file = await chooseFile(session, 'open', (bytes) => parseDocument(bytes, ['scenario']));
    if (!file) return;
    warnAbout(session.messages, file.name, file.warnings);
    pick(file.document.scenario);
  }
</script>

<Dialog {title} wide {onclose}>
  <div class="stack">
    <div class="row wrap">
      <button data-once onclick={pickFile}>A scenario file…</button>
      {#if edited?.ok}
        <button onclick={() => pick(edited.value)}>{edited.value.name}, from the editor</button>
      {/if}
    </div>
    <ul class="plain">
      {#each shippedScenarios() as scenario (scenario.id)}
        <li>
          <button class="card pickable" data-once onclick={() => pick(scenario)}>
            <MapPicture of={scenario} />
            <span class="one-line">{scenario.name}</span>
          </button>
        </li>
      {/each}
    </ul>
  </div>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.6rem;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    width: 100%;
    padding: 0;
    overflow: hidden;
  }

  .card span {
    padding: 0.3rem 0.5rem;
  }
</style>
