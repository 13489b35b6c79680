<script lang="ts" module>
  import type { Situation } from '#shared/battle/state/state';
  import { sideName } from '#shared/battle/state/units';
  import { seededChance } from '#shared/dice/generator';
  import { SIDES, type Side } from '#shared/rules/schema/side';
  import SeatPicker, { type SeatChoice, seatFrom } from '../play/SeatPicker.svelte';
  import type { Game } from '../session/game.svelte';
  import { freshSeed } from '../session/game.svelte';

  export function handOver(game: Game, side: Side, choice: SeatChoice): void {
    game.act({ type: 'seat', side, seat: seatFrom(choice, seededChance(freshSeed())) });
  }
</script>

<script lang="ts">
  const { game, view }: { game: Game; view: Situation } = $props();

  function choiceOf(side: Side): SeatChoice {
    const seat = view.seats[side];
    if (!seat) return { player: 'person', temperament: 'balanced' };
    return { player: seat.player, temperament: seat.secret ? 'secret' : seat.temperament };
  }
</script>

{#each SIDES as side (side)}
  {const army = $derived(sideName(view, side))}
  <h3 class="eyebrow">Who commands {army}</h3>
  <SeatPicker {army} choice={choiceOf(side)} onchange={(choice) => handOver(game, side, choice)} />
{/each}
{#if view.sight !== undefined && view.seats.includes(null)}
  <p class="muted small">Giving a side to the computer shows the other side’s secrets.</p>
{/if}
