<!-- The road so far, the carried units, and the way on. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Globe from '@lucide/svelte/icons/globe';
  import { isCamp } from '#shared/campaign/camp';
  import { copyOfCampaign } from '#shared/campaign/draft';
  import { fortunesNow, progressOf } from '#shared/campaign/march';
  import { campaignReportOf } from '#shared/campaign/report';
  import { stopNow } from '#shared/campaign/road';
  import { campaignArticle, campaignPage } from '#shared/present/report/web/campaignPage';
  import { reportStyle } from '#shared/present/report/web/style';
  import type { Side } from '#shared/rules/schema/side';
  import ReportSheet from '../play/ReportSheet.svelte';
  import { exportFile } from '../session/files';
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Next from './Next.svelte';
  import Recovery from './Recovery.svelte';
  import Road from './Road.svelte';
  import Roll from './Roll.svelte';
  import StopDialog from './StopDialog.svelte';

  interface Props {
    session: Session<'host' | 'messages' | 'screens' | 'battles' | 'campaigns' | 'mustering'>;
    game: Game;
  }

  const { session, game }: Props = $props();
  const table = $derived(game.battle.state);
  const progress = $derived(progressOf(table));
  const { plan, fought } = $derived(progress);
  const inCamp = $derived(isCamp(table));
  const fortunes = $derived(inCamp ? fortunesNow(table) : progress.fortunes);
  /** Until the first roll in camp, the news is what the battle did. After it, what the camp did. */
  const news = $derived.by(() => {
    const last = fought.at(-1);
    if (!inCamp || !last) return { from: fortunes, to: fortunes };
    const hasRolled = table.ruleset.moments.length > 0 && (game.canUndo || !table.owed);
    return hasRolled ? { from: last.after, to: fortunes } : { from: last.before, to: last.after };
  });

  let showsReport = $state(false);
  let shownStop = $state<string | null>(null);
  const rolling = $derived(
    table.agenda.flatMap((task) => (task.do === 'moment' ? (task.subject.unit ?? []) : []))[0],
  );
  /** It follows the dice from unit to unit, until the user picks another. */
  let picked = $derived(inCamp ? (rolling ?? null) : null);
  const unit = $derived(plan.units.find(({ id }) => id === picked));
  const report = $derived(campaignReportOf(table));

  function exportPage(): void {
    const bytes = new TextEncoder().encode(campaignPage(report));
    void exportFile(session, { suggestedName: `${plan.name} report.html`, bytes });
  }

  async function edit(): Promise<void> {
    const copy = copyOfCampaign(plan);
    const edited = session.campaigns.open?.value.id;
    if (edited === plan.id || edited === copy.id) session.campaigns.show();
    else await session.campaigns.takeUp(copy);
  }
</script>

{#snippet roll(side: Side)}
  <Roll {plan} {side} {fortunes} {news} {picked} onpick={(id) => (picked = id)} />
{/snippet}

<main class="below-bar">
  <header class="row title-bar">
    <h2 class="one-line">{plan.name}</h2>
    <p class="muted one-line" title={plan.summary}>{plan.summary}</p>
    {#if showsReport}
      <button onclick={() => session.screens.show('print')}>
        <FileDown size="1.1em" /> PDF or print
      </button>
      <button data-once onclick={exportPage}><Globe size="1.1em" /> Export web page</button>
    {:else}
      <button data-once onclick={edit}>Edit</button>
    {/if}
    <button disabled={fought.length === 0} onclick={() => (showsReport = !showsReport)}>
      {showsReport ? 'Back to the road' : 'Report'}
    </button>
  </header>
  {#if showsReport}
    <ReportSheet
      label="Campaign report"
      style={reportStyle(report)}
      article={campaignArticle(report)}
    />
  {:else}
    <div class="scrolls">
      <Road {plan} {fought} now={stopNow(progress).id} onpick={(id) => (shownStop = id)} />
      <div class="camp">
        <div class="next stack">
          <Next {session} {game} onreport={() => (showsReport = true)} />
          {#if unit && inCamp && table.ruleset.moments.length > 0}
            <Recovery camp={game.battle} {unit} />
          {/if}
          {#if plan.notes}<p class="notes muted">{plan.notes}</p>{/if}
        </div>
        {@render roll(0)}
        {@render roll(1)}
      </div>
    </div>
  {/if}
</main>

{#if shownStop}<StopDialog {progress} id={shownStop} onclose={() => (shownStop = null)} />{/if}

<style>
  header > :is(h2, button) {
    flex: none;
    max-width: 40%;
  }

  .camp {
    display: grid;
    grid-template-columns: minmax(0, 1.15fr) repeat(2, minmax(0, 1fr));
    gap: 1.4rem;
    align-items: start;
    max-width: 92rem;
    margin: auto;
    padding: 0.9rem 1.4rem;
  }

  .notes {
    white-space: pre-line;
  }
</style>
