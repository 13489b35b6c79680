<script lang="ts">
  import { untrack } from 'svelte';
  import { groundFrom } from '#shared/art/scene';
  import { withTerrainShown } from '#shared/edit/backdrop';
  import { unitsAndDummies } from '#shared/edit/scenario/dummies';
  import { gridOf } from '#shared/grid/grid';
  import { nextTowards } from '#shared/grid/layout';
  import type { Square } from '#shared/grid/square';
  import { SIDES } from '#shared/rules/schema/side';
  import { checkRuleset } from '#shared/rules/validate/ruleset';
  import Board from '../../board/Board.svelte';
  import { edgeFor, facingFor } from '../../board/arrowKeys';
  import type { Choices, Gesture } from '../../board/types';
  import BackdropField from '../../pictures/BackdropField.svelte';
  import { isFreeKey } from '../../ui/keys';
  import type { Editor } from '../editor.svelte';
  import BoardPanel from './BoardPanel.svelte';
  import FogPanel from './FogPanel.svelte';
  import MarkPanel from './MarkPanel.svelte';
  import MarkTools from './MarkTools.svelte';
  import Palette from './Palette.svelte';
  import TypeList from './TypeList.svelte';
  import UnitPanel from './UnitPanel.svelte';
  import UnitPictures from './UnitPictures.svelte';
  import { Painter } from './painter.svelte';
  import { describeDraftSquare, draftScene, faultySquares } from './picture';
  import { DUMMY, Placer } from './placer.svelte';
  import { Plotter } from './plotter.svelte';
  import { toolKey } from './tool';

  const { editor }: { editor: Editor } = $props();
  const [painter, placer, plotter] = untrack(
    () => [new Painter(editor), new Placer(editor), new Plotter(editor)] as const,
  );
  const tool = $derived(
    editor.part === 'Terrain' ? painter : editor.part === 'Units' ? placer : plotter,
  );
  let boardView: { focusSquare: (square: Square) => void };
  let inspector: HTMLElement;
  let hovered = $state<Square | null>(null);
  let isDrawingByKeys = false;

  const shown = $derived(tool === painter ? painter.preview : editor.scenario);
  const { board, ruleset, units, sides } = $derived(shown);
  const validRules = $derived(checkRuleset(ruleset).ok);
  const kinds = $derived(ruleset.terrain);
  const ground = $derived(groundFrom(tool === painter ? withTerrainShown(board) : board, kinds));
  const cursor = $derived(hovered && gridOf(board).has(hovered) ? hovered : null);
  const unit = $derived(tool === placer ? placer.unit : undefined);
  const picked = $derived(tool === plotter ? plotter.square : unit?.at);
  const choices: Choices = $derived({
    zones: SIDES.map((side) => ({ side, squares: sides[side].zone })),
    faults: faultySquares(editor.scenario, editor.problems),
    faint: units.filter(({ arrives }) => arrives !== null).map(({ id }) => id),
    ...(tool === painter && shown === editor.scenario && { moves: painter.squares }),
    ...(tool === placer && { draggable: unitsAndDummies(shown).map(({ id }) => id) }),
    ...(unit && { selected: unit.id, turnAt: unit.at }),
    ...(tool === plotter && picked && { hints: [picked] }),
  });

  $effect(() => {
    if (tool !== painter) untrack(() => painter.step({ type: 'abandon' }));
  });

  function ongesture(gesture: Gesture): void {
    if (gesture.type === 'hover') hovered = gesture.square;
    tool.gesture(gesture);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!isFreeKey(event)) return;
    const key = toolKey(event);
    const focused = event.target instanceof HTMLElement ? event.target.dataset.square : undefined;
    const edge = event.shiftKey ? edgeFor(event) : undefined;
    const facing = facingFor(event, editor.grid, unit?.facing);
    if (edge && focused && tool === painter) {
      const next = nextTowards(board, focused, edge);
      isDrawingByKeys = true;
      for (const square of [focused, next]) painter.step({ type: 'reach', square });
      boardView.focusSquare(next);
    } else if (facing) tool.gesture({ type: 'face', facing });
    else if (key === 'ESCAPE') tool.gesture({ type: 'cancel' });
    else if (key === 'G') boardView.focusSquare(picked ?? cursor ?? 'A1');
    else if (key === 'F2') inspector.querySelector('input')?.select();
    else if (!tool.key(key, cursor ?? focused ?? null)) return;
    else if (key === 'N' && picked) boardView.focusSquare(picked);
    event.preventDefault();
  }

  function finishDrawing(): void {
    if (isDrawingByKeys) painter.step({ type: 'finish' });
    isDrawingByKeys = false;
  }
</script>

<svelte:window
  {onkeydown}
  onkeyup={({ key }) => key === 'Shift' && finishDrawing()}
  onblur={finishDrawing}
/>

<div class="page">
  <section class="stack tools" aria-label="Tools">
    {#if tool === painter}
      <Palette {editor} {painter} />
    {:else if tool === placer}
      <TypeList {editor} {placer} />
    {:else}
      <MarkTools {editor} {plotter} />
    {/if}
  </section>
  <div class="table">
    <p class="one-line" role="status">{tool.advice}</p>
    <Board
      bind:this={boardView}
      scene={draftScene(shown, ground, validRules)}
      {choices}
      cues={[]}
      describe={(square) => describeDraftSquare(editor.scenario, square)}
      {ongesture}
      onstroke={tool === painter ? (next) => painter.step(next) : undefined}
    />
    <p class="muted one-line" aria-hidden="true">
      {cursor ? describeDraftSquare(shown, cursor) : ''}
    </p>
  </div>
  <section class="stack details" aria-label="Details" bind:this={inspector}>
    {#if tool === painter}
      <BoardPanel {editor} {painter} />
      <BackdropField
        {board}
        of={editor.root.at('board').at('picture')}
        messages={editor.session.messages}
      />
    {:else if tool === placer}
      <UnitPanel {editor} {placer} />
      <FogPanel {editor} />
      <UnitPictures {editor} placing={placer.type === DUMMY ? undefined : placer.type?.id} />
    {:else}
      <MarkPanel {editor} {plotter} />
    {/if}
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr) 19rem;
  }

  section {
    position: relative;
    gap: 0.6rem;
    padding: 0.7rem;
    overflow: hidden auto;
  }

  /* A pressed button is gold in both themes, and a side's mark has to show on it. */
  .tools :global([aria-pressed='true']) {
    color-scheme: light;
  }

  .tools {
    border-right: 1px solid var(--border);
  }

  .details {
    border-left: 1px solid var(--border);
  }

  .table {
    display: grid;
    grid-template: 2rem minmax(0, 1fr) 1.7rem / minmax(0, 1fr);
    padding: 0 0.6rem;
  }

  p {
    align-self: center;
    text-align: center;
  }
</style>
