<script lang="ts">
  import { isForMoment, pickableTable } from '#shared/battle/fighting/picking';
  import { sideToDecide } from '#shared/battle/history/decisions';
  import { presentUnits } from '#shared/battle/state/units';
  import type { Table as CombatTable } from '#shared/combat/mechanics';
  import type { Owed as OwedRequest } from '#shared/dice/requests';
  import { describeStage } from '#shared/present/cards';
  import { newsOfTurn } from '#shared/present/turnEvents';
  import { timelineOf } from '#shared/present/timeline';
  import type { SequenceKind } from '#shared/rules/schema/sequence';
  import Briefings from '../play/Briefings.svelte';
  import Finder from '../play/Finder.svelte';
  import Log from '../play/Log.svelte';
  import News from '../play/News.svelte';
  import Timeline from '../play/Timeline.svelte';
  import CardInPlay from '../play/cards/CardInPlay.svelte';
  import { whoseTurn } from '../play/heading';
  import OverruleMenu from '../play/overrule/OverruleMenu.svelte';
  import Overrules from '../play/overrule/Overrules.svelte';
  import { topicAbout } from '../play/overrule/topic';
  import DiceSource from '../play/tray/DiceSource.svelte';
  import Owed from '../play/tray/Owed.svelte';
  import Tray from '../play/tray/Tray.svelte';
  import { lastRoll } from '../play/tray/lastRoll';
  import { describeOccasion } from '../play/tray/soFar';
  import { whyBarred } from '../play/wording';
  import PartyCare from '../session/PartyCare.svelte';
  import { type Game, diceSource } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Dialog from '../ui/Dialog.svelte';
  import { digitFor, isFreeKey } from '../ui/keys';
  import Army from './Army.svelte';
  import FirePlan from './FirePlan.svelte';
  import OrderCard from './OrderCard.svelte';
  import Outcome from './Outcome.svelte';
  import Reminders from './Reminders.svelte';
  import TableCard from './TableCard.svelte';
  import { UmpireDesk } from './desk.svelte';
  import { DeskKeyboard } from './keyboard';
  import { OVERRULE_KEYS, REVEAL_KEY } from './keys';
  import { concealedOptions, partnerOptions, offersMove, optionsFor } from './options';
  import { describeWayBack } from './wayBack';

  const {
    session,
    game,
    onnew,
  }: { session: Session<'screens' | 'battles' | 'parties'>; game: Game; onnew: () => void } =
    $props();

  const desk = new UmpireDesk(() => game);
  const { view, own, actor, order } = $derived(desk);
  const { battle } = $derived(game);
  const timeline = $derived(timelineOf(view));
  const rolled = $derived(lastRoll(battle));
  /** Why the unit that is chosen should not act or, with none, what the stage is for. */
  const remark = $derived(actor ? whyBarred(view, actor)?.concat('.') : describeStage(view));
  const mayReveal = $derived(
    !view.owed && !view.verdict && presentUnits(view).some(({ concealed }) => concealed),
  );
  let centre = $state<HTMLElement>();
  let reading = $state(false);
  const keyboard = new DeskKeyboard(() => centre);

  /** An umpire goes on by whole phases, and says nothing of whether a unit held. */
  const NEXT: Partial<Record<SequenceKind, string>> = {
    individual: 'Next unit',
    phased: 'End phase',
  };

  function tableToShow(owed: OwedRequest): CombatTable | null | undefined {
    if (owed.kind !== 'dice' || !isForMoment(owed)) return pickableTable(view, owed);
    return view.ruleset.tables.find(({ id }) => id === owed.table);
  }

  function shortcut({ key, repeat, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const about = OVERRULE_KEYS[key];
    if (ctrlKey || metaKey) return false;
    if (about) desk.topic = topicAbout(about, actor?.id);
    else if (key === 'Escape' || (key === 'Backspace' && !repeat)) desk.back();
    else if (key === REVEAL_KEY && mayReveal) desk.reveal();
    else if (key === '!') reading = true;
    else if (key === '?') session.screens.keysShown = true;
    else if (key !== '.') return false;
    else if (!repeat && !order) desk.next();
    return true;
  }

  /** Handles shortcuts while no text field has the focus. The finder calls `shortcut` itself. */
  function onkeydown(event: KeyboardEvent): void {
    if (!isFreeKey(event) || !/^\S$/.test(event.key) || event.key === '?') return;
    // On AZERTY and Czech layouts the digit keys type signs, which are shortcuts at other times.
    const digitsAreDue = view.owed !== null || (order !== null && !desk.declares);
    if (digitsAreDue && digitFor(event)) return;
    if (shortcut(event)) event.preventDefault();
  }

  // A closing dialog refocuses its opener, which may be gone or be a menu, so refocus the desk.
  $effect(() => {
    if (!desk.topic && !desk.tended && !reading) queueMicrotask(keyboard.focus);
  });
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={keyboard.onkeydown}
  onpointerdown={keyboard.onpointerdown}
  onclick={keyboard.onused}
  onchange={keyboard.onused}
/>

<main class="scrolls">
  <header class="stack">
    <div class="row">
      <p class="side-{view.verdict?.winner ?? sideToDecide(view) ?? view.acting}" role="status">
        {whoseTurn(view, timeline)}
      </p>
      <button class="quiet" onclick={() => (reading = true)}>Briefings</button>
      {#if mayReveal}
        <button class="quiet" onclick={() => desk.reveal()}>
          Reveal <kbd aria-hidden="true">{REVEAL_KEY}</kbd>
        </button>
      {/if}
      <button class="quiet" onclick={onnew}>New table</button>
      <OverruleMenu
        ruleset={view.ruleset}
        onopen={(about) => (desk.topic = topicAbout(about, actor?.id))}
      />
      <button data-once disabled={(view.owed ?? view.verdict) !== null} onclick={() => desk.next()}>
        {NEXT[timeline.kind] ?? timeline.passLabel} <kbd aria-hidden="true">.</kbd>
      </button>
    </div>
    {#if timeline.kind !== 'side'}<Timeline {timeline} />{/if}
  </header>
  <Army {desk} side={0} />
  <section class="desk card stack scrolls" aria-label="Desk" bind:this={centre}>
    {#if view.verdict}
      <Outcome {session} {game} verdict={view.verdict} />
    {:else if view.owed}
      {const blow = $derived(describeOccasion(view, view.owed))}
      {#if blow}<h2>{blow}</h2>{/if}
      <Owed
        {battle}
        {view}
        request={view.owed}
        bind:picking={desk.picking}
        afterDice={desk.afterDice}
        onact={(action) => game.act(action)}
      />
      {const wayBack = $derived(describeWayBack(battle.state))}
      {#if wayBack}<p class="muted">{wayBack}</p>{/if}
      {const table = $derived(tableToShow(view.owed))}
      {#if table && !desk.picking}<TableCard {table} ruleset={view.ruleset} />{/if}
    {:else if desk.revealing}
      <Finder
        label="Who has been seen?"
        placeholder="A blank base’s number, or a few letters of a name"
        optionsFor={(text) => concealedOptions(desk, text)}
        takesFirst={false}
        onshortcut={shortcut}
      />
    {:else if order?.deed?.kind === 'plan' && actor}
      <FirePlan {desk} gun={actor} />
    {:else if desk.joining}
      <Finder
        label={order?.deed ? 'Who joins the attack?' : 'Who moves with it?'}
        placeholder="A few letters of a name"
        optionsFor={(text) => partnerOptions(desk, text)}
        takesFirst
        onshortcut={shortcut}
      />
    {:else if order}
      <OrderCard {desk} {order} />
    {:else}
      {#if remark}<p class={actor ? 'warning' : 'muted'}>{remark}</p>{/if}
      {#key own}
        <Finder
          label={own
            ? `${actor?.name ?? `Attack ${own.facts?.value}`}: ${actor && offersMove(desk, actor) ? 'move, or ' : ''}against whom?`
            : 'Who acts?'}
          placeholder="A few letters of a name, or {own
            ? 'a Morale such as 4'
            : 'a number such as 6'}"
          optionsFor={(text) => optionsFor(desk, text)}
          takesFirst={desk.takesFirst}
          onshortcut={shortcut}
        />
      {/key}
      {#if presentUnits(view).length === 0}
        <p class="muted">
          Type the attacker's value, then the target's Morale, then the dice. For a melee in which
          both strike, give each a value and a Morale: <kbd>6/4</kbd>.
        </p>
        <p class="muted">
          To keep score or track a turn sequence, add units with <kbd>+</kbd>, then choose the
          sequence with <kbd>#</kbd>.
        </p>
      {/if}
    {/if}
  </section>
  <Army {desk} side={1} />
  <footer><Reminders {game} {view} /></footer>
  <aside class="stack">
    <CardInPlay {view} />
    <section class="tray stack" aria-label="Dice tray">
      <div class="row spread">
        <h2 class="eyebrow">Last roll</h2>
        <DiceSource source={diceSource.value} onchange={(source) => game.rollWith(source)} />
      </div>
      <div class="card scrolls">
        {#if rolled.length > 0}<Tray {view} events={rolled} />{:else}<p class="muted">
            No dice yet.
          </p>{/if}
      </div>
    </section>
    <News news={newsOfTurn(battle, view, rolled)} />
    <div class="log"><Log {battle} viewer="host" /></div>
  </aside>
</main>

<PartyCare {session} {game} {view} bind:tended={desk.tended} />
<Overrules
  {battle}
  {view}
  viewer="host"
  {diceSource}
  bind:topic={desk.topic}
  onact={(action) => game.act(action)}
  ontend={(unit) => ([desk.topic, desk.tended] = [null, unit])}
/>
{#if reading}
  <Dialog title="Briefings" wide onclose={() => (reading = false)}><Briefings {view} /></Dialog>
{/if}

<style>
  main {
    display: grid;
    grid-template:
      auto minmax(0, 1fr) auto / minmax(9rem, 1fr) minmax(26rem, 3fr) minmax(9rem, 1fr)
      22.5rem;
    gap: 0.5rem 0.8rem;
    padding: 0.5rem 0.85rem 0.3rem;
  }

  header,
  footer {
    grid-column: 1 / 4;
  }

  [role='status'] {
    flex: 1;
    color: var(--side, inherit);
    font-size: 1.15rem;
    font-weight: 650;
  }

  header button {
    flex: none;
  }

  .desk {
    position: relative;
    box-shadow: 0 4px 18px #0002;
  }

  .desk > h2 {
    font-size: 1.5rem;
  }

  .desk > :global(form) {
    --die: 2.8rem;

    font-size: 1.15rem;
  }

  .desk > :global(.choices) {
    font-size: 1.05rem;
  }

  .desk > :global(.choices h3) {
    font-size: 1.7rem;
  }

  aside {
    grid-area: 1 / 4 / 4;
    padding-block: 0.3rem;
  }

  .tray {
    min-height: 0;
  }

  .log {
    flex: 1 0 7rem;
    min-height: 0;
  }
</style>
