<script lang="ts" module>
  import type { Chance } from '#shared/dice/generator';
  import {
    type Computer,
    type Seat,
    TEMPERAMENTS,
    type Temperament,
    hasTemperament,
  } from '#shared/rules/schema/seat';

  export interface SeatChoice {
    player: 'person' | Computer;
    temperament: Temperament | 'secret';
  }

  export function seatFrom({ player, temperament }: SeatChoice, chance: Chance): Seat | null {
    if (player === 'person') return null;
    const secret = temperament === 'secret';
    const seed = chance.die(2 ** 30);
    return { player, temperament: secret ? chance.pick(TEMPERAMENTS) : temperament, secret, seed };
  }
</script>

<script lang="ts">
  interface Props {
    army: string;
    choice: SeatChoice;
    onchange: (choice: SeatChoice) => void;
  }

  const { army, choice, onchange }: Props = $props();
</script>

<div class="row">
  <select
    aria-label="Who commands {army}"
    bind:value={() => choice.player, (player) => onchange({ ...choice, player })}
  >
    <option value="person">A person</option>
    <option value="recruit">Computer: recruit</option>
    <option value="veteran">Computer: veteran</option>
    <option value="marshal">Computer: marshal</option>
    {#if choice.player === 'random'}<option value="random">Computer: random</option>{/if}
  </select>
  {#if hasTemperament(choice.player)}
    <select
      aria-label="Temperament of {army}"
      bind:value={() => choice.temperament, (temperament) => onchange({ ...choice, temperament })}
    >
      <option value="cautious">Cautious</option>
      <option value="balanced">Balanced</option>
      <option value="rash">Rash</option>
      <option value="secret">Secret</option>
    </select>
  {/if}
</div>
{#if choice.player === 'marshal'}<p class="muted small">
    The marshal is stronger than the veteran, and slower.
  </p>{/if}

<style>
  select {
    flex: auto;
  }
</style>
