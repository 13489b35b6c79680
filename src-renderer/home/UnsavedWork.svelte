<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { AutosavedKind } from '#shared/files/kinds';
  import { describeTurn } from '#shared/present/narration/line';
  import { describeTime } from '#shared/util/words';
  import { Game } from '../session/game.svelte';
  import type { OpenDocument } from '../session/openDocument.svelte';
  import type { Session } from '../session/session';
  import type { Shelf } from '../session/shelf.svelte';
  import ListButton from './ListButton.svelte';

  const { session }: { session: Session<'battles' | 'rulesets' | 'scenarios'> } = $props();

  interface Row {
    work: OpenDocument;
    details: string;
    resume: () => void;
    discard: () => Promise<void>;
  }

  function rowsOf<T extends OpenDocument>(shelf: Shelf<AutosavedKind, T>, kind: string): Row[] {
    return shelf.unsaved.map((work) => {
      const writtenAt = shelf.writtenAt(work);
      const turn = work instanceof Game && describeTurn(work.battle.state);
      return {
        work,
        details: [kind, turn, writtenAt && describeTime(writtenAt)].filter(Boolean).join(' · '),
        resume: () => shelf.resume(work),
        discard: () => shelf.askToDiscard(work),
      };
    });
  }

  // The open battle has a card of its own.
  const rows = $derived([
    ...rowsOf(session.battles, 'Battle').filter(({ work }) => work !== session.battles.open),
    ...rowsOf(session.rulesets, 'Rules'),
    ...rowsOf(session.scenarios, 'Scenario'),
  ]);
</script>

{#if rows.length > 0}
  <section class="stack" aria-labelledby="unsaved-work">
    <h2 id="unsaved-work" class="eyebrow">Unsaved work</h2>
    <ul class="card plain">
      {#each rows as { work, details, resume, discard } (work)}
        <li class="row">
          <ListButton name={work.name} {details} onclick={resume} />
          <button class="quiet" aria-label="Discard {work.name}" title="Discard" onclick={discard}>
            <Trash size="1.1em" />
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    padding: 0.3rem;
  }

  li {
    gap: 0;
  }

  button {
    padding: 0.5rem;
  }
</style>
