import type { Point } from '#shared/grid/square';

/** What the pointers mean. Points are in CSS pixels from the element's corner. */
export interface PointerHandlers {
  hover: (at: Point | null) => void;
  /** `again` for the second click of a double click. */
  tap: (at: Point, again: boolean) => void;
  /** Returns whether something there was picked up. If not, the drag pans. */
  lift: (at: Point) => boolean;
  carry: (at: Point) => void;
  /** `null` when the drag was broken off. */
  drop: (at: Point | null) => void;
  pan: (by: Point) => void;
  zoom: (factor: number, about: Point) => void;
  cancel: () => void;
}

/** A press may stray this many pixels and still be a click. */
const SLACK = 6;

function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Reads mouse, pen and touch on an element, and returns the function that stops doing so. */
export function watchPointers(element: HTMLElement, handlers: PointerHandlers): () => void {
  const pressed = new Map<number, Point>();
  let mode: 'press' | 'pan' | 'carry' | 'broken' = 'press';

  const local = (x: number, y: number): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  const placeOf = (event: MouseEvent): Point => local(event.clientX, event.clientY);
  const breakOff = (): void => {
    if (mode !== 'carry') return;
    mode = 'broken';
    handlers.drop(null);
  };

  const down = (event: PointerEvent): void => {
    if (event.button > 1) return;
    if (event.isPrimary) pressed.clear();
    breakOff();
    pressed.set(event.pointerId, placeOf(event));
    mode = pressed.size > 1 || event.button === 1 ? 'pan' : 'press';
  };

  const move = (event: PointerEvent): void => {
    const at = placeOf(event);
    // A press that was released outside the element sent it no pointerup.
    if (event.buttons === 0) pressed.delete(event.pointerId);
    const last = pressed.get(event.pointerId);
    if (!last) return handlers.hover(at);
    if (mode === 'press') {
      if (gap(at, last) < SLACK) return;
      mode = handlers.lift(last) ? 'carry' : 'pan';
    }
    element.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, at);
    if (mode === 'carry') handlers.carry(at);
    if (mode !== 'pan') return;
    const other = [...pressed.values()].find((point) => point !== at);
    if (other && gap(last, other) > 0) handlers.zoom(gap(at, other) / gap(last, other), other);
    handlers.pan({ x: (at.x - last.x) / pressed.size, y: (at.y - last.y) / pressed.size });
  };

  const up = (event: PointerEvent): void => {
    if (!pressed.delete(event.pointerId) || mode !== 'carry') return;
    mode = 'broken';
    handlers.drop(event.type === 'pointerup' ? placeOf(event) : null);
  };

  const click = (event: MouseEvent): void => {
    if (event.detail > 0) {
      if (mode === 'press') handlers.tap(placeOf(event), event.detail > 1);
    } else if (event.target instanceof Element) {
      // A screen reader's click has a target but no place.
      const { x, y, width, height } = event.target.getBoundingClientRect();
      handlers.tap(local(x + width / 2, y + height / 2), false);
    }
  };

  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as small turns of the wheel with Ctrl held.
    const power = Math.max(-0.4, Math.min(0.4, -pixels / (event.ctrlKey ? 100 : 600)));
    handlers.zoom(Math.exp(power), placeOf(event));
  };

  const menu = (event: MouseEvent): void => {
    event.preventDefault();
    breakOff();
    handlers.cancel();
  };

  const watching = new AbortController();
  const options = { signal: watching.signal, passive: false };
  element.addEventListener('pointerdown', down, options);
  element.addEventListener('pointermove', move, options);
  element.addEventListener('pointerup', up, options);
  element.addEventListener('pointercancel', up, options);
  element.addEventListener('pointerleave', () => handlers.hover(null), options);
  element.addEventListener('click', click, options);
  element.addEventListener('wheel', wheel, options);
  element.addEventListener('contextmenu', menu, options);
  window.addEventListener('keydown', ({ key }) => key === 'Escape' && breakOff(), options);
  return () => watching.abort();
}
