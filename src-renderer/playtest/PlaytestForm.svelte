<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { quickBattle, rulesForQuickBattles } from '#shared/generate/quickBattle';
  import { GRIDS } from '#shared/grid/square';
  import { BEST_PLAYER, type Contender, describeContender } from '#shared/opponent/players';
  import { MOST_GAMES, type Playtest } from '#shared/playtest/playtest';
  import type { Scenario } from '#shared/rules/schema/scenario';
  import { SIDES } from '#shared/rules/schema/side';
  import FightWarnings from '../play/FightWarnings.svelte';
  import { GRID_NAMES } from '../play/gridNames';
  import SideMark from '../play/SideMark.svelte';

  interface Props {
    scenario: Scenario;
    initial: Playtest | undefined;
    /** Starts with the usual settings, without waiting to be asked. */
    atOnce: boolean;
    running: boolean;
    onstart: (playtest: Playtest) => void;
    oncancel: () => void;
  }

  const { scenario, initial, atOnce, running, onstart, oncancel }: Props = $props();

  const CONTENDERS: Contender[] = [
    BEST_PLAYER,
    { ...BEST_PLAYER, temperament: 'cautious' },
    { ...BEST_PLAYER, temperament: 'rash' },
    { ...BEST_PLAYER, player: 'marshal' },
    { player: 'marshal', temperament: 'cautious' },
    { player: 'marshal', temperament: 'rash' },
    { ...BEST_PLAYER, player: 'recruit' },
    { ...BEST_PLAYER, player: 'sentry' },
    { ...BEST_PLAYER, player: 'random' },
  ];

  const before = untrack(() => initial);
  const names = $state(
    SIDES.map((side) => describeContender(before?.players[side] ?? BEST_PLAYER)),
  );
  let rulesOnly = $state(before !== undefined && 'ruleset' in before.subject);
  let grid = $state(
    (before && 'ruleset' in before.subject ? before.subject : untrack(() => scenario.board)).grid ??
      'squares',
  );
  let games = $state(before?.games ?? 200);
  let seed = $state(before?.seed ?? 1);

  const ruleset = $derived(rulesForQuickBattles(scenario));
  const raisesArmies = $derived(quickBattle(ruleset, 0).ok);

  function named(name: string | undefined): Contender {
    return CONTENDERS.find((one) => describeContender(one) === name) ?? BEST_PLAYER;
  }

  function start(): void {
    const subject = $state.snapshot(rulesOnly ? { ruleset, grid } : { scenario });
    onstart({ subject, players: [named(names[0]), named(names[1])], games, seed });
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (running) oncancel();
    else start();
  }

  onMount(() => {
    if (atOnce) start();
  });
</script>

<form {onsubmit}>
  <fieldset disabled={running}>
    <label>
      <span class="one-line muted">What to test</span>
      <select bind:value={rulesOnly}>
        <option value={false}>This scenario</option>
        <option value={true} disabled={!raisesArmies}>Its rules, in quick battles</option>
      </select>
    </label>
    {#if rulesOnly}
      <label>
        <span class="one-line muted">Grid</span>
        <select bind:value={grid}>
          {#each GRIDS as kind (kind)}<option value={kind}>{GRID_NAMES[kind].name}</option>{/each}
        </select>
      </label>
    {/if}
    {#each SIDES as side (side)}
      <label>
        <span class="one-line muted">
          <SideMark {side} />
          {rulesOnly ? ['Blue', 'Red'][side] : scenario.sides[side].name}
        </span>
        <select bind:value={names[side]}>
          {#each CONTENDERS.map(describeContender) as name (name)}
            <option value={name}>
              {name.charAt(0).toUpperCase()}{name.slice(1)}{name === 'marshal'
                ? ' (stronger, slower)'
                : ''}
            </option>
          {/each}
        </select>
      </label>
    {/each}
    <label>
      <span class="one-line muted">Battles</span>
      <input type="number" required min="1" max={MOST_GAMES} bind:value={games} />
    </label>
    <label>
      <span class="one-line muted">Seed</span>
      <input type="number" required min={-1e15} max={1e15} bind:value={seed} />
    </label>
  </fieldset>
  <button data-once class={{ primary: !running }}>{running ? 'Cancel' : 'Run the playtest'}</button>
</form>
<FightWarnings {ruleset} scenario={rulesOnly ? undefined : scenario} />

<style>
  form,
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    align-items: end;
  }

  label {
    display: grid;
    gap: 0.15rem;
  }

  label > span {
    max-width: 12rem;
    font-size: 0.9rem;
  }

  input {
    width: 7rem;
  }

  input,
  select,
  button {
    height: 2.3rem;
  }

  button {
    min-width: 10rem;
  }
</style>
