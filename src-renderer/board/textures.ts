import { CanvasSource, Texture } from 'pixi.js';
import type { Point } from '#shared/grid/square';
import { assertDefined } from '#shared/util/result';
import { paint } from './paint';
import type { BoardPicture } from './stamp';

export interface Painted {
  texture: Texture;
  /** Where the texture's corner lies from the picture's origin, in its own pixels. */
  corner: Point;
  /** Pixels to a unit of the drawing. */
  scale: number;
}

/** About 130 MB, beyond which pictures that are out of sight are let go. */
const PIXEL_BUDGET = 32_000_000;

function painted({ box, draw }: BoardPicture, scale: number): Painted {
  // The slack stops a rounding error from adding a pixel to a tile that ends exactly on one.
  const corner = { x: Math.floor(box.x * scale + 1e-6), y: Math.floor(box.y * scale + 1e-6) };
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil((box.x + box.width) * scale - 1e-6) - corner.x);
  canvas.height = Math.max(1, Math.ceil((box.y + box.height) * scale - 1e-6) - corner.y);
  const context = assertDefined(canvas.getContext('2d'), 'a 2D canvas');
  context.setTransform(scale, 0, 0, scale, -corner.x, -corner.y);
  paint(context, draw(), box);
  const source = new CanvasSource({ resource: canvas });
  return { texture: new Texture({ source }), corner, scale };
}

/** Paints each picture once, at the scale on screen, so that a frame only copies pixels. */
export class Textures {
  readonly #kept = new Map<string, Painted>();
  readonly #used = new Set<string>();

  get(picture: BoardPicture, scale: number): Painted {
    const key = `${scale} ${picture.key}`;
    const found = this.#kept.get(key) ?? painted(picture, scale);
    this.#kept.set(key, found);
    this.#used.add(key);
    return found;
  }

  /** Ends a frame. Unused pictures go if they are at another scale or, oldest first, over budget. */
  sweep(scale: number): void {
    const area = ({ texture }: Painted): number => texture.width * texture.height;
    let pixels = [...this.#kept.values()].reduce((sum, kept) => sum + area(kept), 0);
    for (const [key, kept] of this.#kept) {
      if (this.#used.has(key) || (kept.scale === scale && pixels <= PIXEL_BUDGET)) continue;
      pixels -= area(kept);
      kept.texture.destroy(true);
      this.#kept.delete(key);
    }
    this.#used.clear();
  }

  clear(): void {
    for (const { texture } of this.#kept.values()) texture.destroy(true);
    this.#kept.clear();
  }
}
