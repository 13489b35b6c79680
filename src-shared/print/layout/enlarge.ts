import { layer, type Mark } from './marks';

/** The same marks, larger. Text is reset at its new size, since it cannot go in a scaled layer. */
export function enlarged(marks: readonly Mark[], scale: number): Mark[] {
  return marks.map((mark): Mark => {
    if (mark.kind === 'run') {
      return { ...mark, x: mark.x * scale, y: mark.y * scale, size: mark.size * scale };
    }
    if (mark.kind !== 'layer' || (mark.scale ?? mark.turn ?? mark.clip) !== undefined) {
      return layer({ scale }, [mark]);
    }
    return layer(
      { x: (mark.x ?? 0) * scale, y: (mark.y ?? 0) * scale },
      enlarged(mark.marks, scale),
    );
  });
}
