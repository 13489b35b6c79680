<script lang="ts">
  import { untrack } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import { callsUnits, computerToAct, sideToDecide } from '#shared/battle/history/decisions';
  import { lessonProgress } from '#shared/battle/history/lesson';
  import { eventsFor } from '#shared/battle/news';
  import { isBareBase, strengthWord } from '#shared/battle/state/units';
  import { type Viewer, viewFor } from '#shared/battle/view';
  import type { Square } from '#shared/grid/square';
  import type { Section } from '#shared/present/cards';
  import { onlookerOf } from '#shared/present/report/episodes';
  import { declaredArrows, sceneOf } from '#shared/present/scene';
  import { describeOnward, hasCommandRules } from '#shared/present/standings';
  import { timelineOf } from '#shared/present/timeline';
  import { watchedView } from '#shared/present/unseenGoes';
  import Board from '../board/Board.svelte';
  import type { Gesture } from '../board/types';
  import Timeline from '../play/Timeline.svelte';
  import CardInPlay from '../play/cards/CardInPlay.svelte';
  import { sectionChoices } from '../play/cards/sections';
  import { cuesFor } from '../play/cues';
  import OverruleMenu from '../play/overrule/OverruleMenu.svelte';
  import Overrules from '../play/overrule/Overrules.svelte';
  import { type OverruleTopic, topicAbout } from '../play/overrule/topic';
  import { describeSquare } from '../play/wording';
  import PartyCare from '../session/PartyCare.svelte';
  import { type Game, diceSource } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import { isFreeKey } from '../ui/keys';
  import Armies from './Armies.svelte';
  import BattleLayout from './BattleLayout.svelte';
  import BoardRoom from './BoardRoom.svelte';
  import ComputerPanel from './ComputerPanel.svelte';
  import DicePanel from './DicePanel.svelte';
  import Hand from './Hand.svelte';
  import Partners from './Partners.svelte';
  import Lesson from './Lesson.svelte';
  import OddsPanel from './OddsPanel.svelte';
  import Peek from './Peek.svelte';
  import Records from './Records.svelte';
  import ResultDialog from './ResultDialog.svelte';
  import RoundDialog from './RoundDialog.svelte';
  import StatusLine from './StatusLine.svelte';
  import TestsPanel from './TestsPanel.svelte';
  import UnitPanel from './UnitPanel.svelte';
  import { boardChoices, describeMarks, hintsFor, previewFor } from './choices';
  import { Commander } from './commander.svelte';
  import { ComputerTurn } from './computer.svelte';
  import { describeReveals, isFogShared } from './fog';
  import { handAskedFor } from './hand';
  import { type BoardCursor, actionFor } from './keys';
  import { Panels } from './panels.svelte';
  import { prompt, promptToPlace } from './prompt';
  import { Rounds } from './rounds.svelte';
  import { Tour } from './tour';

  const {
    session,
    game,
  }: { session: Session<'messages' | 'screens' | 'battles' | 'parties'>; game: Game } = $props();

  let board: { focusSquare: (square: Square) => void } | undefined = $state();
  let tended = $state<string | null>(null);
  let topic = $state.raw<OverruleTopic | null>(null);
  /** The unit that the host will put on the next square picked. */
  let placing = $state<string | null>(null);

  /** The sections of the card that is pointed at. */
  let lit = $state.raw<Section[]>();

  const { battle, latest } = $derived(game);
  const go = $derived(
    [
      battle.state.turn,
      battle.state.acting,
      sideToDecide(battle.state) ?? battle.state.acting,
      // A hand is put down again once its card is played.
      battle.state.owed?.secretOf,
    ].join(),
  );
  /** A player at a shared screen may peek at their secrets. Reading `go` resets this at each go. */
  let peeking = $derived(go === '');
  const viewer: Viewer = $derived.by(() => {
    const onlooker = onlookerOf(battle.state);
    return onlooker === 'public' && peeking ? (battle.state.acting ?? onlooker) : onlooker;
  });
  const view = $derived(
    (computerToAct(battle.state) ? watchedView : viewFor)(viewer, battle.state),
  );
  const rounds = new Rounds(() => game);
  const commander = new Commander({
    game: () => game,
    view: () => view,
    say: (text) => session.messages.say(text),
    give: (action) => rounds.give(action),
  });
  const tour = new Tour(commander, {
    view: () => view,
    focus: (square) => board?.focusSquare(square),
    say: (text) => session.messages.say(text),
  });
  const computer = new ComputerTurn(
    () => game,
    rounds,
    () => (tended ?? topic ?? placing ?? session.parties.arriving) !== null || game.isAskingToUndo,
  );

  const lesson = $derived(lessonProgress(battle));
  const scene = $derived(sceneOf(view));
  const panels = new Panels({
    board: () => scene.ground,
    windowWidth: () => innerWidth.current ?? 0,
    isNeeded: () =>
      Boolean(view.owed ?? commander.advice ?? commander.gathering ?? lesson?.step) ||
      (computer.due && computer.paused),
  });
  const options = $derived(boardChoices(view, commander));
  const timeline = $derived(timelineOf(view));
  /** Where one unit acts at a time, ending the go with a move on show just makes that move. */
  const endsMove = $derived(callsUnits(view) && game.shownMove !== null);
  const declared = $derived(declaredArrows(view));
  const sections = $derived(sectionChoices(view, handAskedFor(view) ? lit : undefined));
  const preview = $derived(previewFor(view, commander));
  const choices = $derived({
    ...options,
    ...sections,
    ...preview,
    ...(view.choice && { selected: view.choice.soFar.unit.id }),
    declared: [...declared, ...(preview.declared ?? [])],
    hints:
      (!lesson?.step || view.owed ? options.hints : null) ??
      hintsFor(view, lesson?.step ?? null, commander.draft),
  });
  /** What has just happened, as the viewer then knew it. */
  const news = $derived.by(() => {
    const then = untrack(() => view);
    const events = eventsFor(then, latest);
    return { cues: cuesFor(then, events), reveals: describeReveals(then, events) };
  });
  /** Opens afresh whenever the battle comes to an end, by play or by redo. */
  let resultShown = $derived(view.verdict !== null);

  function describe(square: Square): string {
    return [describeSquare(view, options, square), ...describeMarks(view, options, square)].join(
      ', ',
    );
  }

  function peek(isPeeking: boolean): void {
    peeking = isPeeking;
    // A move that goes out of sight with its unit is made, as it is when another unit is selected.
    if (!commander.draft) game.confirmMove();
  }

  const cursor: BoardCursor = {
    nextUnit: () => tour.nextUnit(),
    nextTarget: () => tour.nextTarget(),
    foldPanels: () => panels.toggleBoth(),
    peek() {
      if (view.sight !== undefined) peek(!peeking);
    },
    overrule(about) {
      // A roll falls on a unit only if it was selected, and never because the pointer lay on it.
      topic = topicAbout(about, (about === 'roll' ? commander.unit : commander.shown)?.id);
    },
    tendParty() {
      const { shown } = commander;
      if (shown && !isBareBase(shown) && strengthWord(view, shown.id) === 'HP') tended = shown.id;
      else session.messages.say('Select or point at a party first.');
    },
  };

  // There is nothing to choose where the sequence names the unit that acts, or one has more to do.
  $effect(() => {
    const { ready } = commander;
    const unit = callsUnits(view) ? ready[0] : ready.find(describeOnward);
    untrack(() => {
      if (unit && (callsUnits(view) || !commander.draft)) commander.select(unit.id);
    });
  });

  $effect(() => {
    const { reveals } = news;
    if (reveals) untrack(() => session.messages.say(reveals));
  });

  function ongesture(gesture: Gesture): void {
    if (placing === null || gesture.type === 'hover') return commander.gesture(gesture);
    if (gesture.type === 'cancel') placing = null;
    if (gesture.type !== 'pick' || placing === null) return;
    if (game.act({ type: 'amend', unit: placing, changes: { at: gesture.square } })) placing = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') placing = null;
    const action = isFreeKey(event) && actionFor(event, commander, cursor, computer);
    if (!action) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

{#snippet unitPanel(withOrders: boolean)}
  <UnitPanel {view} {commander} {withOrders} ontend={() => cursor.tendParty()} />
{/snippet}

<BattleLayout {panels}>
  {#snippet status()}
    <StatusLine
      {view}
      {timeline}
      {commander}
      prompt={placing === null
        ? prompt(view, commander, options, computer.paused)
        : promptToPlace(view, placing)}
      finished={lesson?.step
        ? lesson.step.order === null
        : (commander.ready.length === 0 && !isFogShared(view)) || endsMove}
      passLabel={endsMove ? 'Done' : timeline.passLabel}
      withOrders={!panels.isOpen('left')}
      onresult={() => (resultShown = true)}
    />
  {/snippet}
  {#snippet centre()}
    {#if timeline.kind !== 'side'}<Timeline {timeline} />{/if}
    {#if lesson && view.setting.lesson && !view.verdict}
      <Lesson lesson={view.setting.lesson} progress={lesson} {game} />
    {/if}
    <BoardRoom
      watched={[
        battle,
        commander.draft,
        rounds.pending,
        resultShown,
        peeking,
        panels.isOpen('left'),
        panels.isOpen('right'),
      ]}
    >
      <Board
        bind:this={board}
        {scene}
        choices={placing === null ? choices : { selected: placing }}
        cues={news.cues}
        peeker={peeking && view.sight !== undefined ? view.acting : null}
        {describe}
        {ongesture}
      />
    </BoardRoom>
    {#if !panels.isOpen('left') && hasCommandRules(view.ruleset)}<Armies {view} across />{/if}
  {/snippet}
  {#snippet left()}
    {#if panels.isOpen('left')}{@render unitPanel(true)}{/if}
    <Armies {view} />
    <Records {game} {view} {viewer} onpick={(unit) => tour.goTo(unit)} {peeking} onpeek={peek} />
  {/snippet}
  {#snippet right()}
    {#if commander.adviceInWords}
      <section class="card accented stack" aria-label="Hint">
        <p role="alert"><strong>Hint.</strong> {commander.adviceInWords}</p>
        <div class="row">
          <button class="primary" onclick={() => commander.hint()}>
            Do it <kbd aria-hidden="true">H</kbd>
          </button>
          <button onclick={() => (commander.draft = null)}>No, thanks</button>
        </div>
      </section>
    {/if}
    {#if view.seats.some(Boolean) && !view.verdict}<ComputerPanel {battle} {computer} />{/if}
    <Peek {view} {peeking} onpeek={peek} />
    <CardInPlay {view} />
    <Hand
      {view}
      bind:lit
      onpeek={() => peek(true)}
      onplay={(choice) => game.act({ type: 'answer', choice })}
    />
    <Partners {commander} />
    <TestsPanel {view} {commander} />
    <OddsPanel {view} intent={commander.intent} />
    <DicePanel {game} {view} />
    {#if !panels.isOpen('left')}{@render unitPanel(false)}{/if}
    <div class="host row">
      <OverruleMenu ruleset={view.ruleset} onopen={(about) => cursor.overrule(about)} />
    </div>
  {/snippet}
</BattleLayout>

<RoundDialog {viewer} {rounds} />
<PartyCare {session} {game} {view} bind:tended />
<Overrules
  {battle}
  {view}
  {viewer}
  {diceSource}
  bind:topic
  ontend={(unit) => ([topic, tended] = [null, unit])}
  onact={(action) => game.act(action)}
  onplace={(unit) => ([topic, placing] = [null, unit])}
/>
{#if view.verdict && resultShown}
  <ResultDialog
    {session}
    {game}
    {view}
    verdict={view.verdict}
    onclose={() => (resultShown = false)}
  />
{/if}

<style>
  .host {
    margin: auto auto 0 0;
  }
</style>
