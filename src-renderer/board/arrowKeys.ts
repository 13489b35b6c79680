import { EDGES, type Edge } from '#shared/grid/facing';

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** The edge of the board that an arrow key points at. */
export function edgeFor({ key }: KeyboardEvent): Edge | undefined {
  return EDGES[ARROWS.indexOf(key)];
}

/** Shift with an arrow turns a unit. */
export function facingFor(event: KeyboardEvent): Edge | undefined {
  return event.shiftKey ? edgeFor(event) : undefined;
}
