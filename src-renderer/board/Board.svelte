<script lang="ts">
  import { onMount } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Base, Scene } from '#shared/art/scene';
  import { baseUnder } from '#shared/art/stacks';
  import { gridOf } from '#shared/grid/grid';
  import type { Point, Square } from '#shared/grid/square';
  import type { Side } from '#shared/rules/schema/side';
  import { groupedBy } from '#shared/util/lists';
  import { listedNames } from '#shared/util/words';
  import EntryButtons from './EntryButtons.svelte';
  import FacingArrows from './FacingArrows.svelte';
  import Notice from './Notice.svelte';
  import Squares from './Squares.svelte';
  import ZoomButtons from './ZoomButtons.svelte';
  import { type Camera, fittingSide, settle, showing, toTable, zoomed } from './camera';
  import { Picker } from './picking';
  import { type Held, shownBases } from './pieces';
  import { type PointerHandlers, watchPointers } from './pointers';
  import { Stage } from './stage';
  import type { Choices, Cue, Gesture, StrokeStep } from './types';

  interface Props {
    scene: Scene;
    choices: Choices;
    /** A new array plays. */
    cues: Cue[];
    /** A square's name for a screen reader. */
    describe: (square: Square) => string;
    ongesture: (gesture: Gesture) => void;
    /** With this, a drag paints. The middle button and two fingers still pan. */
    onstroke?: (step: StrokeStep) => void;
    /** Whose concealed units are on show for now, at a screen that two people share. */
    peeker?: Side | null;
  }

  const { scene, choices, cues, describe, ongesture, onstroke, peeker = null }: Props = $props();

  let host: HTMLElement;
  let table: HTMLElement;
  let squares: { focus: (square: Square) => void; reset: () => void };
  let stage: Stage | undefined;
  let width = $state(0);
  let height = $state(0);
  /** `null` while the board is fitted, so that it refits as its room changes. */
  let wanted: Camera | null = $state.raw(null);
  let held: Held | null = $state.raw(null);
  let hovered: Square | null = $state(null);
  let hoveredBase: string | undefined;
  let lastPeeker: Side | null = null;
  let contextLost = $state(false);
  const picker = new Picker();

  const ground = $derived(scene.ground);
  const grid = $derived(gridOf(ground));
  const bases = $derived(shownBases(scene, choices));
  const selected = $derived(choices.selected);
  const chosen = $derived(bases.find(({ id }) => id === selected));
  const canTurn = $derived(chosen?.angle !== null);
  const stacks = $derived(groupedBy(bases, ({ square }) => square));
  const playing = $derived(cues);
  const view = $derived({ width, height, ratio: devicePixelRatio.current ?? 1 });
  const camera = $derived(settle(wanted, ground, view));
  const cursor = $derived(draggableOn(hovered) ? 'grab' : onstroke && 'crosshair');

  /** Puts the keyboard's cursor on a square, and brings it into view. */
  export function focusSquare(square: Square): void {
    squares.focus(square);
    look(showing(camera, grid.centreOf(square), view));
  }

  function look(next: Camera): void {
    wanted = next.side > fittingSide(ground, view) ? next : null;
  }

  function basesOn(square: Square | null): Base[] {
    return stacks.get(square ?? '') ?? [];
  }

  /** Bases that share a square are drawn small, so a tooltip names them. */
  function tipFor(square: Square): string | undefined {
    const here = stacks.get(square) ?? [];
    return here.length > 1 ? listedNames(here) : undefined;
  }

  function baseAt(at: Point | null): Base | undefined {
    return at ? baseUnder(ground, bases, toTable(camera, at)) : undefined;
  }

  function hover(square: Square | null, base = basesOn(square)[0]): void {
    if (square === hovered && base?.id === hoveredBase) return;
    if (square !== hovered) picker.forget();
    [hovered, hoveredBase] = [square, base?.id];
    ongesture({ type: 'hover', square, base: base?.id });
  }

  function oncursor(square: Square | null): void {
    if (square) look(showing(camera, grid.centreOf(square), view));
    hover(square);
  }

  function pick(square: Square, hit?: Base, again = false): void {
    const base = picker.pick(basesOn(square), hit?.id, selected);
    ongesture({ type: 'pick', square, base, again });
  }

  /** A previewed base is picked up from where it is drawn. */
  function draggableOn(square: Square | null, hit?: Base): Base | undefined {
    const { draggable, preview } = choices;
    const here = scene.bases.filter(
      (base) =>
        draggable?.includes(base.id) &&
        (base.square === square || (base.id === selected && preview?.square === square)),
    );
    return here.find(({ id }) => id === hit?.id) ?? here[0];
  }

  function under(at: Point | null): Square | null {
    return at && grid.squareUnder(toTable(camera, at));
  }

  /** Whether a stroke is on a square of the board, which has then been reported. */
  function reach(at: Point): boolean {
    const square = under(at);
    if (square) onstroke?.({ type: 'reach', square });
    return square !== null && onstroke !== undefined;
  }

  const pointers: PointerHandlers = {
    hover: (at) => hover(under(at), baseAt(at)),
    tap(at, again) {
      const square = under(at);
      if (!square) return;
      // Near a hex's corner, the click will have given the focus to a neighbour's box.
      if (grid.shape !== 'square') squares.focus(square);
      pick(square, baseAt(at), again);
    },
    lift(at) {
      const base = draggableOn(under(at), baseAt(at));
      if (!base) return reach(at);
      held = { base: base.id, at: toTable(camera, at), over: base.square };
      ongesture({ type: 'lift', base: base.id });
      return true;
    },
    carry(at) {
      if (held) held = { ...held, at: toTable(camera, at), over: under(at) };
      else reach(at);
      hover(under(at));
    },
    drop(at) {
      if (!held) return onstroke?.({ type: at ? 'finish' : 'abandon' });
      const [base, square] = [held.base, under(at)];
      held = null;
      if (square) ongesture({ type: 'drop', base, square, onto: baseAt(at)?.id });
    },
    pan: (by) => look({ ...camera, x: camera.x + by.x, y: camera.y + by.y }),
    zoom: (factor, about) => look(zoomed(camera, factor, about, ground, view)),
    cancel: () => ongesture({ type: 'cancel' }),
  };

  function skip(): void {
    stage?.play([]);
  }

  onMount(() => {
    stage = new Stage(host, () => (contextLost = true));
    void stage.open();
    const unwatch = watchPointers(table, pointers);
    return () => {
      unwatch();
      stage?.close();
    };
  });

  $effect(() => stage?.show({ scene, choices, camera, view, held }));
  $effect(() => stage?.play(playing));
  $effect(() => {
    if (selected === undefined) picker.forget();
  });
  // Left where they were, the cursor and the camera would show the other player where to look.
  $effect(() => {
    const hasEnded = lastPeeker !== null && peeker !== lastPeeker;
    lastPeeker = peeker;
    if (!hasEnded) return;
    wanted = null;
    squares.reset();
    hover(null);
  });
</script>

<svelte:window onpointerdowncapture={skip} onkeydowncapture={skip} />

<div class="room">
  <div class="board" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="layer" bind:this={host} aria-hidden="true"></div>
    <div class="layer" bind:this={table} style:cursor={held ? 'grabbing' : cursor}>
      <Squares
        bind:this={squares}
        size={ground}
        {camera}
        {hovered}
        {describe}
        {tipFor}
        {oncursor}
        onpick={pick}
      />
    </div>
    {#if choices.turnAt && canTurn && !held}
      <FacingArrows
        {grid}
        square={choices.turnAt}
        {camera}
        onface={(facing) => ongesture({ type: 'face', facing })}
      />
    {/if}
    {#if choices.entries && chosen && !held && !choices.aim}
      <EntryButtons
        {grid}
        squares={choices.entries}
        from={chosen.square}
        {camera}
        onenter={(square) => ongesture({ type: 'enter', square })}
      />
    {/if}
    {#if contextLost}
      <Notice
        text="The graphics card stopped responding, so the board is now drawn without it. Nothing is lost."
        ondone={() => (contextLost = false)}
      />
    {/if}
  </div>
  <ZoomButtons onzoom={(factor) => pointers.zoom(factor, { x: width / 2, y: height / 2 })} />
</div>

<style>
  .room {
    position: relative;
    height: 100%;
  }

  .board {
    position: relative;
    height: 100%;
    /* Unlike hidden, clip cannot be scrolled by a focused square, away from the canvas. */
    overflow: clip;
    user-select: none;
  }

  .layer {
    position: absolute;
    inset: 0;
    touch-action: none;
  }
</style>
