import { sceneDrawing } from '#shared/art/svg';
import { surfaceBox } from '#shared/art/table';
import { setUp } from '#shared/battle/engine/setUp';
import type { BattleState } from '#shared/battle/state/state';
import { viewFor } from '#shared/battle/view';
import { sceneOf } from '#shared/present/scene';
import type { Scenario } from '#shared/rules/schema/scenario';
import { getOrCompute } from '#shared/util/memoize';
import { assertDefined } from '#shared/util/result';
import { areImagesLoading, onImagesLoaded } from '../board/images';
import { paint } from '../board/paint';
import { afterPaint } from '../ui/afterPaint';

export type Mapped = Scenario | BattleState;

/** About the widest that a card shows it, in CSS pixels. */
const SIDE = 380;

const painted = new WeakMap<Mapped, HTMLCanvasElement>();
const waiting = new Set<() => void>();
let scheduled = false;

/** On canvas, which takes a fraction of the time that the same drawing does as SVG. */
function paintMap(subject: Mapped): HTMLCanvasElement {
  const state = 'generator' in subject ? subject : setUp(subject, 0);
  const scene = sceneOf(viewFor('public', state));
  const box = surfaceBox(scene.ground);
  const scale = (SIDE * devicePixelRatio) / Math.min(box.width, box.height);
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [box.width * scale, box.height * scale];
  const context = assertDefined(canvas.getContext('2d'), 'a 2D canvas');
  context.setTransform(scale, 0, 0, scale, -box.x * scale, -box.y * scale);
  paint(context, sceneDrawing(scene), box);
  return canvas;
}

/** One picture after each frame, so that a screen full of maps shows and answers at once. */
function schedule(): void {
  if (scheduled || waiting.size === 0) return;
  scheduled = true;
  afterPaint(() => {
    scheduled = false;
    const [next] = waiting;
    next?.();
    schedule();
  });
}

/** Shows the public view of a table once `target` is in sight. The result cancels that. */
export function showMap(subject: Mapped, target: HTMLCanvasElement): () => void {
  const cancelled = new AbortController();
  const show = (): void => {
    stop();
    const map = getOrCompute(painted, subject, () => paintMap(subject));
    [target.width, target.height] = [map.width, map.height];
    target.getContext('2d')?.drawImage(map, 0, 0);
    if (!areImagesLoading()) return;
    painted.delete(subject);
    onImagesLoaded(show, { once: true, signal: cancelled.signal });
  };
  const watcher = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) waiting.add(show);
    schedule();
  });
  const stop = (): void => {
    watcher.disconnect();
    waiting.delete(show);
  };
  if (painted.has(subject)) show();
  else watcher.observe(target);
  return () => {
    stop();
    cancelled.abort();
  };
}
