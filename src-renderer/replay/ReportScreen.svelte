<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Globe from '@lucide/svelte/icons/globe';
  import { asFought } from '#shared/present/report/episodes';
  import { reportOf } from '#shared/present/report/report';
  import { reportArticle, reportPage } from '#shared/present/report/web/page';
  import { reportStyle } from '#shared/present/report/web/style';
  import type { Game } from '../session/game.svelte';
  import { exportFile } from '../session/files';
  import type { Session } from '../session/session';

  const {
    session,
    game,
  }: { session: Session<'host' | 'messages' | 'screens' | 'printing'>; game: Game } = $props();

  const battle = $derived(asFought(game.battle));
  const report = $derived(reportOf(battle));

  /** The exported article itself, in a shadow tree so that the app's styles and its own stay apart. */
  function present(sheet: HTMLElement): void {
    const root = sheet.shadowRoot ?? sheet.attachShadow({ mode: 'open' });
    const style = new CSSStyleSheet();
    style.replaceSync(reportStyle(report));
    root.adoptedStyleSheets = [style];
    root.innerHTML = reportArticle(report);
  }

  function exportPage(): void {
    const bytes = new TextEncoder().encode(reportPage(report));
    void exportFile(session, { suggestedName: `${report.title} report.html`, bytes });
  }
</script>

<main class="below-bar">
  <header class="row title-bar">
    <h2>Battle report</h2>
    <p class="muted">
      {battle.state.verdict
        ? ''
        : 'Briefings and reinforcements stay out until the battle is over.'}
    </p>
    <button onclick={() => session.screens.show('replay')}>Replay</button>
    <button onclick={() => session.printing.show({ kind: 'battle', battle }, 'report')}>
      <FileDown size="1.1em" /> PDF or print
    </button>
    <button class="primary" data-once onclick={exportPage}>
      <Globe size="1.1em" /> Export web page
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="sheet scrolls"
    role="document"
    aria-label="Battle report"
    tabindex="0"
    {@attach present}
  ></div>
</main>

<style>
  .sheet {
    position: relative;
    padding: 1.5rem;
    background: var(--well);
    outline-offset: -2px;
  }
</style>
