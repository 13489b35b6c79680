<script lang="ts" module>
  export type HomeSession = Session<
    | 'host'
    | 'screens'
    | 'battles'
    | 'rulesets'
    | 'scenarios'
    | 'campaigns'
    | 'mustering'
    | 'commands'
  >;
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Scale from '@lucide/svelte/icons/scale';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { hasBoard } from '#shared/battle/battlefield/battlefields';
  import type { BattleState } from '#shared/battle/state/state';
  import type { AutosavedKind } from '#shared/files/kinds';
  import type { RecentFile } from '#shared/host';
  import { describeTurn } from '#shared/present/narration/line';
  import { describeVerdict } from '#shared/present/narration/verdicts';
  import { counted, describeTime } from '#shared/util/words';
  import MapPicture from '../play/MapPicture.svelte';
  import { Game } from '../session/game.svelte';
  import type { OpenDocument } from '../session/openDocument.svelte';
  import type { Session } from '../session/session';
  import type { Shelf } from '../session/shelf.svelte';
  import Campaigns from './Campaigns.svelte';

  const { session }: { session: HomeSession } = $props();
  const { battles, mustering } = $derived(session);
  const { lastQuick } = $derived(mustering);
  let recent = $derived(session.host.recentFiles());

  interface Row {
    work: OpenDocument;
    details: string;
    resume: () => void;
    discard: () => Promise<void>;
  }

  function describeStage(state: BattleState): string {
    const { campaign } = state;
    if (!campaign) return describeTurn(state);
    if (campaign.stage === 'battle') return `${campaign.plan.name}: ${describeTurn(state)}`;
    return `${counted(campaign.fought.length, 'battle')} fought`;
  }

  function rowsOf<T extends OpenDocument>(shelf: Shelf<AutosavedKind, T>, kind: string): Row[] {
    return shelf.unsaved.map((work) => {
      const writtenAt = shelf.writtenAt(work);
      const turn = work instanceof Game && describeStage(work.battle.state);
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
    ...rowsOf(battles, 'Battle').filter(({ work }) => work !== battles.open),
    ...rowsOf(session.rulesets, 'Rules'),
    ...rowsOf(session.scenarios, 'Scenario'),
    ...rowsOf(session.campaigns, 'Campaign'),
  ]);

  const quickStarts = $derived([
    {
      Icon: Dices,
      title: 'Quick battle',
      text: lastQuick
        ? 'Back to the one that you were setting up.'
        : 'New ground and two equal armies, from any age.',
      start: () => mustering.quickBattle(lastQuick?.ruleset, lastQuick?.seed, lastQuick?.grid),
    },
    {
      Icon: Scale,
      title: 'Umpire a real table',
      text: 'Your miniatures and dice, with no board to keep up.',
      start: () => session.screens.show('umpire'),
    },
  ]);

  async function openRecent({ handle }: RecentFile): Promise<void> {
    await session.commands.open(await session.host.openRecent(handle));
    recent = session.host.recentFiles();
  }
</script>

{#snippet listButton(name: string, details: string, onclick: () => void)}
  <button class="quiet list-button" data-once {onclick}>
    <span class="one-line" title={name}>{name}</span>
    <small class="muted one-line" title={details}>{details}</small>
  </button>
{/snippet}

<aside class="stack">
  {#if battles.open}
    {const game = $derived(battles.open)}
    {const { state } = $derived(game.battle)}
    <section class="stack" aria-labelledby="last-battle">
      <h2 id="last-battle" class="eyebrow">Last {state.campaign ? 'campaign' : 'battle'}</h2>
      <div class="last card stack">
        {#if battles.afterCrash && battles.isDormant(game)}
          <p class="warning" role="alert">
            Sandtable did not close properly. This battle was recovered from its autosave.
          </p>
        {/if}
        {#if hasBoard(state)}<MapPicture of={state} />{/if}
        <h3 class="card-title">{state.setting.name}</h3>
        <p class="muted">
          {describeStage(state)}{game.unsaved ? ', unsaved' : ''}.
          {state.verdict ? describeVerdict(state, state.verdict) : ''}
        </p>
        <div class="row">
          <button class="primary" onclick={() => battles.show()}>Continue</button>
          {#if game.unsaved}
            <button onclick={() => battles.askToDiscard(game)}>Discard…</button>
          {/if}
        </div>
      </div>
    </section>
  {/if}
  {#if rows.length > 0}
    <section class="stack" aria-labelledby="unsaved-work">
      <h2 id="unsaved-work" class="eyebrow">Unsaved work</h2>
      <ul class="card plain">
        {#each rows as { work, details, resume, discard } (work)}
          <li class="row">
            {@render listButton(work.name, details, resume)}
            <button
              class="quiet discard"
              aria-label="Discard {work.name}"
              title="Discard"
              onclick={discard}
            >
              <Trash size="1.1em" />
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  {#each quickStarts as { Icon, title, text, start } (title)}
    <button class="quick card" onclick={start}>
      <Icon size="2.4rem" strokeWidth={1.5} />
      <span class="stack fill">
        <strong class="card-title">{title}</strong>
        <span class="muted">{text}</span>
      </span>
    </button>
  {/each}
  <Campaigns {session} />
  <section class="stack" aria-labelledby="recent-files">
    <h2 id="recent-files" class="eyebrow">Recent files</h2>
    <ul class="card plain">
      {#await recent then files}
        {#each files as file (file.handle)}
          <li>{@render listButton(file.name, file.folder, () => openRecent(file))}</li>
        {:else}
          <li class="empty muted">Files that you save or open will be listed here.</li>
        {/each}
      {/await}
    </ul>
  </section>
</aside>

<style>
  aside {
    gap: 1.5rem;
  }

  .last {
    overflow-wrap: anywhere;
  }

  .primary {
    flex: 1;
  }

  .quick {
    gap: 0.9rem;
    color: var(--accent);
  }

  .quick .stack {
    gap: 0.1rem;
    color: var(--text);
  }

  ul {
    padding: 0.3rem;
  }

  li,
  .list-button {
    gap: 0;
  }

  .list-button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  .discard,
  .empty {
    padding: 0.5rem;
  }
</style>
