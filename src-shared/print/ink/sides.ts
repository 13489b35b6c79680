import { type Box, d, path, rect } from '../../art/shapes';
import type { Side } from '../../rules/schema/side';
import { BLACK, type Mark, WHITE, frame } from '../layout/marks';

// On paper the first side is solid and rounded, and the second is barred and square.

export function sideBand(side: Side, width: number, height: number): Mark[] {
  const box = { x: 0, y: 0, width, height };
  if (side === 0) return [rect(box, height / 2, { fill: BLACK })];
  const bar = width / (2 * Math.round(width / height / 1.6) + 1);
  const paint = { stroke: BLACK, width: height, dash: [bar, bar], butt: true };
  return [frame(box, 0.6, 0, WHITE), path(d`M0 ${height / 2}h${width}`, paint)];
}

/** A border `thick` wide, just inside the box. */
export function sideFrame(side: Side, box: Box, thick: number): Mark[] {
  const inset = (by: number): Box => ({
    x: box.x + by,
    y: box.y + by,
    width: box.width - 2 * by,
    height: box.height - 2 * by,
  });
  if (side === 0) return [frame(inset(thick / 2), thick, thick * 1.5, WHITE)];
  const bars = { stroke: BLACK, width: thick, dash: [thick, thick], butt: true };
  const edge = Math.min(0.6, thick / 4);
  return [frame(box, edge, 0, WHITE), rect(inset(thick / 2), 0, bars), frame(inset(thick), edge)];
}
