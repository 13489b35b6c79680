<script lang="ts">
  import { withParty } from '#shared/battle/engine/party';
  import { seededChance } from '#shared/dice/generator';
  import { deploy } from '#shared/generate/deploy';
  import { gridOf } from '#shared/grid/grid';
  import { briefingOf, commandBriefings } from '#shared/present/briefing';
  import { sceneOf } from '#shared/present/scene';
  import { hasGoals } from '#shared/present/standings';
  import { describeWinning } from '#shared/present/winning';
  import type { SavedParty } from '#shared/rules/schema/party';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { SEQUENCE_NAMES, withSequence } from '#shared/rules/schema/sequence';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import type { Failure } from '#shared/util/result';
  import { counted, possessive } from '#shared/util/words';
  import Board from '../board/Board.svelte';
  import { facingFor } from '../board/arrowKeys';
  import FightWarnings from '../play/FightWarnings.svelte';
  import SeatPicker, { type SeatChoice, seatFrom } from '../play/SeatPicker.svelte';
  import SideMark from '../play/SideMark.svelte';
  import UnitCard from '../play/UnitCard.svelte';
  import Arrival from '../play/party/Arrival.svelte';
  import { describeSquare } from '../play/wording';
  import type { Muster } from '../session/muster.svelte';
  import { takesParties } from '../session/parties.svelte';
  import { freshSeed } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Select from '../ui/form/Select.svelte';
  import { choicesFrom } from '../ui/form/slot';
  import { isFreeKey } from '../ui/keys';
  import { Preference } from '../ui/preference.svelte';
  import QuickOptions from './QuickOptions.svelte';
  import { Deployment } from './deployment.svelte';

  const {
    session,
    muster,
  }: {
    session: Session<'messages' | 'screens' | 'battles' | 'mustering' | 'parties'>;
    muster: Muster;
  } = $props();

  const players = [
    new Preference('player0', ['person', 'recruit', 'veteran', 'random', 'sentry', 'marshal']),
    new Preference('player1', ['veteran', 'recruit', 'person', 'random', 'sentry', 'marshal']),
  ] as const;
  const { mustering } = $derived(session);

  const choiceOf = (side: Side): SeatChoice => ({
    player: players[side].value,
    temperament: mustering.temperaments[side],
  });
  const isMine = (side: Side): boolean => players[side].value === 'person';
  const deployment = new Deployment(() => muster, isMine);
  const { scenario, view, choices, shown } = $derived(deployment);
  const grid = $derived(gridOf(scenario.board));
  const deployers = $derived(SIDES.filter((side) => scenario.sides[side].zone.length > 0));

  function choose(side: Side, choice: SeatChoice): void {
    players[side].value = choice.player;
    mustering.temperaments[side] = choice.temperament;
  }

  function deployed(sides: Side[]): Scenario {
    const chance = seededChance(freshSeed());
    return sides.reduce((so, side) => deploy(so, side, chance), scenario);
  }

  async function finishOnce(started: Promise<boolean>): Promise<void> {
    const mustered = muster;
    if (await started) session.mustering.finish(mustered);
  }

  function start(): Promise<boolean> {
    const chance = seededChance(freshSeed());
    const computers = mustering.computerDeploys ? deployers.filter((side) => !isMine(side)) : [];
    return mustering.start(muster, deployed(computers), [
      seatFrom(choiceOf(0), chance),
      seatFrom(choiceOf(1), chance),
    ]);
  }

  function bring(unit: string, party: SavedParty): Failure | null {
    const brought = withParty(scenario, deployment.placingOf(unit) ?? unit, party);
    if (!brought.ok) return brought;
    muster.scenario = brought.value;
    session.messages.say(`Brought in ${party.name}`);
    return null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isFreeKey(event)) return;
    const facing = facingFor(event, grid, deployment.unit?.facing);
    if (facing) deployment.gesture({ type: 'face', facing });
    else if (event.key === 'Escape') deployment.selected = null;
  }
</script>

<svelte:window {onkeydown} />

<main>
  <div class="panel stack">
    <div class="setup stack fill scrolls">
      <h2 class="screen-title" tabindex="-1" {@attach (heading) => heading.focus()}>
        {scenario.name}
      </h2>
      <p>{scenario.summary}</p>
      <p class="muted">{scenario.ruleset.name} · {counted(scenario.turnLimit, 'turn')}</p>
      {#if hasGoals(view)}<p class="small">{describeWinning(view)}</p>{/if}
      {#if view.sight !== undefined}
        <p class="small">
          <strong>Fog of war.</strong> Units may be hidden, or under blank bases among dummies. They
          are seen from {counted(view.sight, ...grid.words)} away in the open, and in cover only from
          next to them.
        </p>
      {/if}
      <FightWarnings ruleset={scenario.ruleset} {scenario} />
      {#if muster.quick}<QuickOptions {session} {...muster.quick} />{/if}
      <Select
        label="Turn sequence"
        value={scenario.ruleset.sequence.kind}
        choices={choicesFrom(SEQUENCE_NAMES)}
        onpick={(kind) => (muster.scenario = withSequence(scenario, kind))}
      />
      {#each SIDES as side (side)}
        {const army = $derived(scenario.sides[side])}
        {const commands = $derived(commandBriefings(army))}
        <section class="card stack" aria-label={army.name}>
          <h3 class="row card-title"><SideMark {side} /> {army.name}</h3>
          <SeatPicker
            army={army.name}
            choice={choiceOf(side)}
            onchange={(choice) => choose(side, choice)}
          />
          {#if view.sight !== undefined && SIDES.every(isMine)}
            <label class="row" title="The other player should look away first">
              <input
                type="checkbox"
                bind:checked={
                  () => deployment.peeker === side, (on) => (deployment.peeker = on ? side : null)
                }
              />
              Peek at {possessive(army.name)} concealed units
            </label>
          {/if}
          {#if isMine(side) && (briefingOf(army) || commands.length > 0)}
            <details open={!SIDES.every(isMine)}>
              <summary>Briefing</summary>
              <p class="written muted">{briefingOf(army)}</p>
              {#each commands as { id, name, briefing } (id)}<p class="written muted">
                  <strong>{name}.</strong>
                  {briefing}
                </p>{/each}
            </details>
          {/if}
        </section>
      {/each}
      {#if deployers.some((side) => !isMine(side))}
        <label class="row">
          <input type="checkbox" bind:checked={mustering.computerDeploys} /> The computer deploys as it
          likes
        </label>
      {/if}
    </div>
    <div class="buttons row">
      {#if shown}
        <section class="values card stack" aria-label="Unit">
          <UnitCard {view} unit={shown} />
        </section>
      {/if}
      {#if !muster.begin}<button onclick={() => mustering.edit(muster)}>Edit</button>{/if}
      <button onclick={() => (session.screens.playtested = muster.playable)}>Playtest</button>
      <button
        title="These armies on a real table, with no board"
        onclick={() => finishOnce(mustering.start(muster, scenario, null))}
      >
        Umpire
      </button>
      <button class="primary start" data-once onclick={() => finishOnce(start())}>
        Start the battle
      </button>
    </div>
  </div>
  <div class="table stack">
    <div class="row">
      {#if deployment.movable.length > 0}
        <p role="status">
          <strong>Deploy.</strong>
          {choices.selected
            ? `Pick a ${grid.words[0]} in your zone${scenario.ruleset.movement.facing ? ', or a facing' : ''}.`
            : 'Click or drag your units within the marked zone.'}
        </p>
        <button data-once onclick={() => (muster.scenario = deployed(deployers.filter(isMine)))}>
          Deploy for me
        </button>
        <button disabled={deployment.isAsLaidOut} onclick={() => deployment.reset()}>
          Reset
        </button>
      {:else}
        <p role="status">Choose who commands each side, then start the battle.</p>
      {/if}
      {#if takesParties(scenario.ruleset)}
        <button data-once onclick={() => session.parties.choose()}>Bring in a party…</button>
      {/if}
    </div>
    <div class="fill">
      <Board
        scene={sceneOf(view)}
        {choices}
        cues={[]}
        peeker={deployment.peeker}
        describe={(square) => describeSquare(view, choices, square)}
        ongesture={(gesture) => deployment.gesture(gesture)}
      />
    </div>
  </div>
</main>

{#if session.parties.arriving}
  <Arrival
    {view}
    party={session.parties.arriving}
    onbring={bring}
    onclose={() => (session.parties.arriving = null)}
  />
{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / 25rem minmax(0, 1fr);
    gap: 1.2rem;
    padding: 0.8rem 1.2rem;
  }

  .setup {
    gap: 0.65rem;
  }

  .panel {
    overflow-wrap: anywhere;
  }

  h2 {
    outline: none;
  }

  .buttons {
    position: relative;
  }

  .values {
    position: absolute;
    inset: auto 0 calc(100% + 0.5rem);
    box-shadow: 0 2px 18px #0005;
    pointer-events: none;
  }

  .start,
  [role='status'] {
    flex: 1;
  }

  .table > .row {
    height: 2.4rem;
  }
</style>
