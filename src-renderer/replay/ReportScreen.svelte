<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Globe from '@lucide/svelte/icons/globe';
  import { asFought } from '#shared/present/report/episodes';
  import { reportOf } from '#shared/present/report/report';
  import { reportArticle, reportPage } from '#shared/present/report/web/page';
  import { reportStyle } from '#shared/present/report/web/style';
  import ReportSheet from '../play/ReportSheet.svelte';
  import type { Game } from '../session/game.svelte';
  import { exportFile } from '../session/files';
  import type { Session } from '../session/session';

  const {
    session,
    game,
  }: { session: Session<'host' | 'messages' | 'screens' | 'printing'>; game: Game } = $props();

  const battle = $derived(asFought(game.battle));
  const report = $derived(reportOf(battle));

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
  <ReportSheet label="Battle report" style={reportStyle(report)} article={reportArticle(report)} />
</main>
