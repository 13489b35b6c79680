import type { Point } from '#shared/grid/square';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const ZOOMS: Partial<Record<string, number>> = { '+': 1, '=': 1, '-': -1, _: -1 };

/** Points are in the SVG's own units. */
export interface Gestures {
  /** A drag has begun. The result is told each time how far it has come from its start. */
  grab(at: Point, target: EventTarget | null): (by: Point) => void;
  /** By so many small steps. */
  nudge(steps: Point): void;
  /** Outwards, if `steps` is below 0. A key gives no point. */
  zoom(steps: number, about: Point | null): void;
}

/** An attachment for a focusable element that holds an SVG: mouse, touch, wheel and keys. */
export function adjustedBy(gestures: Gestures): (element: HTMLElement) => () => void {
  return (element) => {
    let drag: { pointer: number; from: Point; follow: (by: Point) => void } | null = null;
    const placeOf = ({ clientX, clientY }: MouseEvent): Point =>
      new DOMPoint(clientX, clientY).matrixTransform(
        element.querySelector('svg')?.getScreenCTM()?.inverse(),
      );

    function down(event: PointerEvent): void {
      if (event.button !== 0 || drag) return;
      const from = placeOf(event);
      drag = { pointer: event.pointerId, from, follow: gestures.grab(from, event.target) };
      element.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent): void {
      if (drag?.pointer !== event.pointerId) return;
      const { x, y } = placeOf(event);
      drag.follow({ x: x - drag.from.x, y: y - drag.from.y });
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      gestures.zoom(-pixels / 25, placeOf(event));
    }

    function key(event: KeyboardEvent): void {
      const [arrow, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
      if (event.ctrlKey || event.metaKey || event.altKey || !(arrow ?? zoom)) return;
      event.preventDefault();
      const steps = event.shiftKey ? 10 : 1;
      if (arrow) gestures.nudge({ x: arrow.x * steps, y: arrow.y * steps });
      if (zoom) gestures.zoom(zoom, null);
    }

    const watching = new AbortController();
    const options = { signal: watching.signal, passive: false };
    element.addEventListener('pointerdown', down, options);
    element.addEventListener('pointermove', move, options);
    element.addEventListener('lostpointercapture', () => (drag = null), options);
    element.addEventListener('wheel', wheel, options);
    element.addEventListener('keydown', key, options);
    return () => watching.abort();
  };
}
