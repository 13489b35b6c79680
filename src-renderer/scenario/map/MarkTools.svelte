<script lang="ts">
  import Alert from '@lucide/svelte/icons/triangle-alert';
  import { counted } from '#shared/util/words';
  import type { Editor } from '../editor.svelte';
  import Exits from './Exits.svelte';
  import SideSwitch from './SideSwitch.svelte';
  import type { Marks, Plotter } from './plotter.svelte';

  const { editor, plotter }: { editor: Editor; plotter: Plotter } = $props();
  const { list } = $derived(plotter);
  const { objectives, offBoardFire } = $derived(editor.scenario);

  const KINDS: { kind: Marks; label: string; about: string }[] = [
    {
      kind: 'objectives',
      label: 'Objective',
      about: 'If neither army breaks, the side that holds more objective points at the end wins.',
    },
    {
      kind: 'offBoardFire',
      label: 'Off-board fire',
      about: 'It lands at the start of its turn, from its side’s edge, and is hidden until then.',
    },
  ];

  const lines = $derived(
    list === 'objectives'
      ? objectives.map(({ name, points, square }) => ({
          name,
          detail: `${square} · ${counted(Number(points) || 0, 'point')}`,
        }))
      : offBoardFire.map(({ side, turn, square, dice }) => ({
          name: `${editor.sideName(side)}, turn ${turn}`,
          detail: `${square} · ${counted(Number(dice) || 0, 'die', 'dice')}`,
        })),
  );
</script>

<div class="row" role="group" aria-label="Put down">
  {#each KINDS as { kind, label } (kind)}
    <button class="fill" aria-pressed={list === kind} onclick={() => (plotter.list = kind)}>
      {label}
    </button>
  {/each}
</div>
{#if list === 'offBoardFire'}<SideSwitch {editor} />{/if}
<p class="muted">{KINDS.find(({ kind }) => kind === list)?.about}</p>
<ul class="plain">
  {#each lines as { name, detail }, index (index)}
    <li>
      <button
        class="quiet list-button"
        aria-current={editor.pickedIn(list) === index}
        onclick={() => (editor.picked = { list, index })}
      >
        <span class="fill">{name}</span>
        {#if editor.problems.some(({ path }) => path?.[0] === list && path[1] === index)}
          <Alert class="error" size="1em" role="img" aria-label="has problems" />
        {/if}
        <small class="muted">{detail}</small>
      </button>
    </li>
  {/each}
</ul>
{#if list === 'objectives'}<Exits {editor} />{/if}

<style>
  li button[aria-current='true'] {
    background: var(--panel);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
