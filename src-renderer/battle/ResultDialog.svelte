<script lang="ts">
  import { standingOf } from '#shared/battle/fighting/victory';
  import { forceName } from '#shared/battle/state/forces';
  import type { Situation, Verdict } from '#shared/battle/state/state';
  import { armyOf, isStanding, sideName } from '#shared/battle/state/units';
  import { describeVerdict, describeWinner } from '#shared/present/narration/verdicts';
  import {
    commandsToShow,
    goalLines,
    hasGoals,
    markersOn,
    pointsCount,
    strengthIn,
  } from '#shared/present/standings';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import { strengthOf } from '#shared/rules/strength';
  import Goals from '../play/Goals.svelte';
  import MapPicture from '../play/MapPicture.svelte';
  import SideMark from '../play/SideMark.svelte';
  import type { Game } from '../session/game.svelte';
  import type { Session } from '../session/session';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    session: Session<'screens' | 'battles' | 'parties'>;
    game: Game;
    view: Situation;
    verdict: Verdict;
    onclose: () => void;
  }

  const { session, game, view, verdict, onclose }: Props = $props();

  const survivors = $derived(
    Object.values(view.units).filter((unit) => unit.party?.playerCharacters && isStanding(unit)),
  );

  function tally(side: Side): Record<string, string> {
    const { lostSp, startSp, objectivePoints } = standingOf(view, side);
    const lost = armyOf(view, side).filter((unit) => !isStanding(unit));
    const gone = armyOf(view, side).filter(({ exited }) => exited);
    return {
      [`${strengthOf(view.ruleset).word} lost`]: `${lostSp} of ${startSp}`,
      ...(pointsCount(view) && { 'Objective points': `${objectivePoints}` }),
      'Units lost': lost.map(({ name }) => name).join(', ') || 'None',
      ...(view.setting.sides.some(({ exit }) => exit) && {
        'Marched off': gone.map(({ name }) => name).join(', ') || 'None',
      }),
    };
  }
</script>

<Dialog title={describeWinner(view, verdict)} wide {onclose}>
  <div class="result">
    <div class="stack">
      <p>{describeVerdict(view, verdict)} {view.setting.name} ended on turn {view.turn}.</p>
      <table>
        <thead>
          <tr>
            <td></td>
            {#each SIDES as side (side)}<th scope="col">
                <SideMark {side} />
                {sideName(view, side)}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each Object.keys(tally(0)) as heading (heading)}
            <tr>
              <th scope="row" class="muted">{heading}</th>
              {#each SIDES as side (side)}<td>{tally(side)[heading]}</td>{/each}
            </tr>
          {/each}
          {#if hasGoals(view)}
            <tr>
              <th scope="row" class="muted">Goals</th>
              {#each SIDES as side (side)}<td>
                  <Goals goals={goalLines(view, side)} side={sideName(view, side)} />
                </td>{/each}
            </tr>
          {/if}
          {#if SIDES.some((side) => commandsToShow(view, side).length > 1)}
            <tr>
              <th scope="row" class="muted">Commands</th>
              {#each SIDES as side (side)}
                <td class="small">
                  {#each commandsToShow(view, side) as force (force.command)}
                    {const { sp, startSp } = $derived(strengthIn(view, force))}
                    <p>
                      {[
                        `${forceName(view, force)} lost ${startSp - sp} of ${startSp}`,
                        ...markersOn(view, force),
                      ].join(', ')}
                    </p>
                  {/each}
                </td>
              {/each}
            </tr>
          {/if}
        </tbody>
      </table>
      {#each survivors as unit (unit.id)}
        <button onclick={() => session.parties.save(unit)}>
          Save {unit.name} for the next fight…
        </button>
      {/each}
    </div>
    <MapPicture of={game.battle.state} whole />
  </div>
  {#snippet buttons()}
    <button onclick={() => session.screens.show('home')}>Home</button>
    <button onclick={() => session.screens.show('replay')}>Replay</button>
    <button onclick={() => session.screens.show('report')}>Report</button>
    {#if game.battle.state.campaign}
      <button onclick={onclose}>Look over the field</button>
      <button class="primary" onclick={() => session.battles.makeCamp(game)}>
        On with the campaign
      </button>
    {:else}
      <button onclick={() => session.battles.startNextGroup(game)}>Keep and play again</button>
      <button onclick={() => game.save()}>Save the battle</button>
      <button class="primary" onclick={onclose}>Look over the field</button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .result {
    display: grid;
    grid-template-columns: 1fr 22rem;
    gap: 1.5rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th,
  td {
    padding: 0.5rem 0.5rem 0.5rem 0;
    border-bottom: 1px solid var(--border);
    text-align: left;
    vertical-align: top;
  }

  tbody th {
    font-weight: inherit;
  }
</style>
