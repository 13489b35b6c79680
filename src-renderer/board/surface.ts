import 'pixi.js/unsafe-eval';
import { Container, type Renderer, Sprite, Texture, Ticker, autoDetectRenderer } from 'pixi.js';
import { SQUARE } from '#shared/grid/square';
import { type Camera, type Viewport, toScreen, visibleBox } from './camera';
import { overlaps } from './paint';
import type { Stamp } from './stamp';
import { Textures } from './textures';

export type RendererKind = 'webgl' | 'canvas';

let preferred: RendererKind | undefined;

/** Asked once, since the trial of a context takes as long as a few frames. */
export function preferredRenderer(): RendererKind {
  return (preferred ??= chooseRenderer());
}

/** Software WebGL is about ten times slower than the canvas renderer. */
function chooseRenderer(): RendererKind {
  const forced = new URLSearchParams(location.search).get('renderer');
  if (forced === 'webgl' || forced === 'canvas') return forced;
  const probe = document.createElement('canvas');
  const gl = probe.getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return 'canvas';
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name) ? 'canvas' : 'webgl';
}

/** A Pixi renderer that shows lists of stamps. It works in device pixels. */
export class Surface {
  readonly #renderer: Renderer;
  readonly #root = new Container<Sprite>();
  readonly #textures = new Textures();

  private constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  static async open(kind: RendererKind): Promise<Surface> {
    // Pixi's housekeeping would otherwise ask for every frame, for ever.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    const renderer = await autoDetectRenderer({
      preference: kind === 'webgl' ? ['webgl', 'canvas'] : ['canvas'],
      backgroundAlpha: 0,
      // The DOM grid takes all input, so Pixi's events and accessibility are left out.
      skipExtensionImports: true,
    });
    renderer.canvas.dataset.renderer = renderer.name;
    return new Surface(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.#renderer.canvas;
  }

  /** Pictures are painted with `pixels` to a square, and stretched if the camera wants another. */
  show(stamps: Stamp[], camera: Camera, view: Viewport, pixels: number): void {
    this.#resize(view);
    const visible = visibleBox(camera, view);
    const stretch = Math.round(camera.side * view.ratio) / pixels;
    let shown = 0;
    for (const { picture, at, turn = 0, scale = 1, alpha = 1 } of stamps) {
      const { box } = picture;
      if (!overlaps(visible, { ...box, x: at.x + box.x, y: at.y + box.y })) continue;
      const { texture, corner } = this.#textures.get(picture, pixels / SQUARE);
      const sprite = this.#root.children[shown++] ?? this.#root.addChild(new Sprite());
      const { x, y } = toScreen(camera, at);
      sprite.texture = texture;
      sprite.position.set(Math.round(x * view.ratio), Math.round(y * view.ratio));
      sprite.pivot.set(-corner.x, -corner.y);
      sprite.scale.set(scale * stretch);
      sprite.rotation = turn;
      sprite.alpha = alpha;
      sprite.visible = true;
    }
    for (const spare of this.#root.children.slice(shown)) {
      spare.visible = false;
      spare.texture = Texture.EMPTY;
    }
    this.#renderer.render(this.#root);
    this.#textures.sweep(pixels / SQUARE);
  }

  /** Forgets every painted picture, as when a font has arrived. */
  forget(): void {
    for (const sprite of this.#root.removeChildren()) sprite.destroy();
    this.#textures.clear();
  }

  close(): void {
    this.#root.destroy({ children: true });
    this.#renderer.destroy({ removeView: true });
    this.#textures.clear();
  }

  #resize({ width, height, ratio }: Viewport): void {
    const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
    const { canvas } = this;
    if (canvas.width !== across || canvas.height !== down) this.#renderer.resize(across, down);
    canvas.style.width = `${across / ratio}px`;
    canvas.style.height = `${down / ratio}px`;
  }
}
