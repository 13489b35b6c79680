import {
  BASELINE,
  type Box,
  type Drawing,
  FONT_FAMILY,
  type GroupShape,
  type ImageShape,
  type PathShape,
  boxAround,
} from '#shared/art/shapes';
import { loadedImage } from './images';

const parsed = new WeakMap<PathShape, Path2D>();

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function paintPath(context: CanvasRenderingContext2D, shape: PathShape): void {
  const outline = parsed.get(shape) ?? new Path2D(shape.d);
  parsed.set(shape, outline);
  if (shape.fill) {
    context.fillStyle = shape.fill;
    context.fill(outline);
  }
  if (shape.stroke) {
    context.strokeStyle = shape.stroke;
    context.lineWidth = shape.width ?? 1;
    context.lineCap = shape.butt ? 'butt' : 'round';
    context.setLineDash(shape.dash ?? []);
    context.stroke(outline);
  }
}

function paintImage(context: CanvasRenderingContext2D, shape: ImageShape): void {
  const image = loadedImage(shape.image);
  if (!image) return;
  context.save();
  if (shape.outline) context.clip(new Path2D(shape.outline));
  context.rotate((shape.turn * Math.PI) / 180);
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, shape.x, shape.y, shape.width, shape.height);
  context.restore();
}

function paintGroup(context: CanvasRenderingContext2D, shape: GroupShape, within?: Box): void {
  const { x = 0, y = 0, turn = 0, scale = 1, reach, clip } = shape;
  if (within && reach && !overlaps(within, boxAround(x, y, 2 * reach))) return;
  context.save();
  context.translate(x, y);
  context.rotate((turn * Math.PI) / 180);
  context.scale(scale, scale);
  if (clip) {
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
  }
  const unmoved = x === 0 && y === 0 && turn === 0 && scale === 1;
  paint(context, shape.shapes, unmoved ? within : undefined);
  context.restore();
}

/** Paints a drawing, leaving out the groups that cannot reach `within`. */
export function paint(context: CanvasRenderingContext2D, drawing: Drawing, within?: Box): void {
  context.lineJoin = 'round';
  context.textAlign = 'center';
  for (const shape of drawing) {
    if (shape.kind === 'group') paintGroup(context, shape, within);
    else if (shape.kind === 'path') paintPath(context, shape);
    else if (shape.kind === 'image') paintImage(context, shape);
    else {
      context.font = `700 ${shape.size}px ${FONT_FAMILY}`;
      context.fillStyle = shape.fill;
      context.fillText(shape.text, shape.x, shape.y + shape.size * BASELINE, shape.width);
    }
  }
}
