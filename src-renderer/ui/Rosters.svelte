<script lang="ts">
  import type { Roster, RosterUnit } from '#shared/report/rosters';
  import SideMark from './SideMark.svelte';

  const { rosters }: { rosters: readonly Roster[] } = $props();

  /** A longer army goes on in another column, before its type gets too small. */
  const LINES_TO_A_COLUMN = 26;

  const lines = $derived(
    Math.max(
      ...rosters.map(({ commands }) =>
        commands.reduce((all, { units }) => all + units.length + 1, 0),
      ),
    ),
  );
  const columns = $derived(Math.max(1, Math.ceil(Math.sqrt(lines / LINES_TO_A_COLUMN))));

  /** Roughly, in ems. The type shrinks a little before a name loses the number at its end. */
  function widthOf({ name, markers }: RosterUnit): number {
    return markers.reduce((all, { length }) => all + 0.4 * length + 0.8, 0.54 * name.length + 4);
  }

  const widest = $derived(
    Math.max(
      1,
      ...rosters.flatMap(({ commands }) => commands.flatMap(({ units }) => units.map(widthOf))),
    ),
  );
</script>

<div class="room">
  <div
    class="rosters"
    style:--lines={Math.ceil(lines / columns) + 2}
    style:--columns={columns}
    style:--widest={widest}
  >
    {#each rosters as { side, name, commands } (side)}
      <section class="side-{side}" aria-label="{name} roster">
        <h2 class="row"><SideMark {side} /> <span>{name}</span></h2>
        <div class="commands">
          {#each commands as command, index (index)}
            {#if command.name || commands.length > 1}
              <h3 class="eyebrow">{command.name || 'Others'}</h3>
            {/if}
            <ul class="plain">
              {#each command.units as { id, name, sp, startSp, markers, acted, called } (id)}
                <li
                  class={['row', { lost: sp === 0, acted }]}
                  style:--left="{(100 * sp) / startSp}%"
                >
                  {#if called}<span class="called" role="img" aria-label="to declare">▸</span>{/if}
                  <span class="name">{name}</span>
                  {#if acted}<span role="img" aria-label="has acted">✓</span>{/if}
                  {#each markers as marker (marker)}<mark>{marker}</mark>{/each}
                  <span class="sp"><strong>{sp}</strong><small>/{startSp}</small></span>
                </li>
              {/each}
            </ul>
          {/each}
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .room {
    height: 100%;
    container-type: size;
  }

  /* As large as lets every unit be seen at once, since nobody can scroll a projector. */
  .rosters {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1em;
    font-size: min(
      clamp(2.4cqw, 48cqw / var(--widest), 3.4cqw) / var(--columns),
      100cqh / var(--lines) / 1.8
    );
  }

  h2 {
    color: var(--side);
    font-size: 1.5em;
    line-height: 1.6;
  }

  h3 {
    font-size: 0.7em;
    line-height: 2.3;
    break-after: avoid;
  }

  .commands {
    columns: var(--columns);
    column-gap: 0.5em;
  }

  li {
    gap: 0.3em;
    height: 1.62em;
    margin-bottom: 0.18em;
    padding: 0 0.4em 0.14em;
    border-radius: 0.2em;
    background:
      linear-gradient(var(--side) 0 0) bottom left / var(--left) 0.14em no-repeat,
      var(--panel);
    break-inside: avoid;
  }

  h2 span,
  h3,
  .name,
  mark {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name {
    min-width: 3em;
    font-weight: 550;
  }

  .lost,
  .acted,
  small {
    color: var(--muted);
  }

  .called {
    color: var(--side);
  }

  .lost .name {
    text-decoration: line-through;
  }

  mark {
    min-width: 2em;
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-size: 0.66em;
    font-weight: 600;
  }

  .sp {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
