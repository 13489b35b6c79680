import type { Ground, Scene } from '#shared/art/scene';
import { FONT_FAMILY } from '#shared/art/shapes';
import { gridOf } from '#shared/grid/grid';
import type { Camera, Viewport } from './camera';
import { momentOf } from './cues';
import { onImagesLoaded } from './images';
import { type Held, pieces } from './pieces';
import { tiler } from './stamp';
import { type RendererKind, Surface, preferredRenderer } from './surface';
import type { Choices, Cue } from './types';

export interface Showing {
  scene: Scene;
  choices: Choices;
  camera: Camera;
  view: Viewport;
  held: Held | null;
}

/** A zoom stretches what is already painted, until it has rested for this many milliseconds. */
const ZOOM_REST = 120;

/** Names are too small to read on squares with fewer CSS pixels than this. */
const SMALLEST_NAMED = 44;

/** Decides when to draw: once in a frame in which something changed, and never otherwise. */
export class Stage {
  readonly #host: HTMLElement;
  readonly #onContextLost: () => void;
  readonly #closing = new AbortController();
  #surface: Surface | null = null;
  #showing: Showing | null = null;
  #table: { ground: Ground; tiles: ReturnType<typeof tiler> } | null = null;
  #playing: { cues: Cue[]; since: number } | null = null;
  /** Device pixels to a square in the painted pictures; `null` to take the camera's. */
  #pixels: number | null = null;
  #frame = 0;
  #rest = 0;

  constructor(host: HTMLElement, onContextLost: () => void) {
    this.#host = host;
    this.#onContextLost = onContextLost;
  }

  async open(): Promise<void> {
    // A font that fails to load leaves the fallback, which is better than no board.
    await Promise.allSettled([document.fonts.load(`700 16px ${FONT_FAMILY}`)]);
    // Other alphabets load only once a name uses them.
    const repaint = (): void => {
      this.#surface?.forget();
      this.#request();
    };
    document.fonts.addEventListener('loadingdone', repaint, { signal: this.#closing.signal });
    onImagesLoaded(repaint, { signal: this.#closing.signal });
    await this.#attach(preferredRenderer());
  }

  show(showing: Showing): void {
    const before = this.#showing;
    this.#showing = showing;
    if (before?.scene.ground !== showing.scene.ground) this.#pixels = null;
    else if (before.camera.side !== showing.camera.side || before.view !== showing.view) {
      clearTimeout(this.#rest);
      this.#rest = window.setTimeout(() => {
        this.#pixels = null;
        this.#request();
      }, ZOOM_REST);
    }
    this.#request();
  }

  /** Replaces whatever is playing, so an empty list skips it. */
  play(cues: Cue[]): void {
    if (cues.length === 0 && !this.#playing) return;
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    this.#playing = still ? null : { cues, since: performance.now() };
    this.#request();
  }

  close(): void {
    this.#closing.abort();
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
    this.#detach();
  }

  async #attach(kind: RendererKind): Promise<void> {
    const surface = await Surface.open(kind);
    const { signal } = this.#closing;
    if (signal.aborted) return surface.close();
    // A lost context may never be given back, and the canvas renderer needs none.
    const fallBack = (): void => {
      this.#detach();
      void this.#attach('canvas');
      this.#onContextLost();
    };
    surface.canvas.addEventListener('webglcontextlost', fallBack, { signal, once: true });
    this.#host.append(surface.canvas);
    this.#surface = surface;
    this.#request();
  }

  #detach(): void {
    this.#surface?.close();
    this.#surface = null;
  }

  #request(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw(): void {
    if (!this.#surface || !this.#showing) return;
    const { scene, choices, camera, view, held } = this.#showing;
    if (view.width < 1 || view.height < 1) return;
    if (this.#table?.ground !== scene.ground) {
      this.#table = { ground: scene.ground, tiles: tiler(scene.ground) };
    }
    const playing = this.#playing;
    const moment =
      playing && momentOf(playing.cues, performance.now() - playing.since, gridOf(scene.ground));
    if (moment) this.#request();
    else this.#playing = null;

    // Far out, the pictures for a close view would be too many and too large to stretch.
    const wanted = Math.round(camera.side * view.ratio);
    if (this.#pixels === null || this.#pixels > 2 * wanted) this.#pixels = wanted;
    const detail = this.#pixels / view.ratio < SMALLEST_NAMED ? 'far' : 'near';
    const stamps = [
      ...this.#table.tiles(this.#pixels),
      ...pieces(scene, choices, detail, held, moment),
    ];
    this.#surface.show(stamps, camera, view, this.#pixels);
  }
}
