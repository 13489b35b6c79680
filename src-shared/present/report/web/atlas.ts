import { baseDrawing } from '../../../art/base';
import { markerArtOf, type MarkerArt } from '../../../art/markers';
import { coloursOf } from '../../../art/palette';
import type { Ground } from '../../../art/scene';
import {
  FONT_FAMILY,
  rounded,
  type Box,
  type Drawing,
  type ImageShape,
  type Shape,
} from '../../../art/shapes';
import { standing } from '../../../art/stacks';
import { imageDefinitions, imagesShownIn, shapesToSvg } from '../../../art/svg';
import { frameDrawing, frameWidth, groundDrawing, surfaceBox } from '../../../art/table';
import type { View } from '../../../battle/view';
import { gridOf } from '../../../grid/grid';
import type { Point } from '../../../grid/square';
import { getOrCompute } from '../../../util/memoize';
import { sceneOf } from '../../scene';
import { SAMPLE_BOX, colouredInks, keyTo, traceLayers, type Inks, type Trace } from '../traces';
import { Markup, html, tag } from './markup';

/** On a wider board, names would be too small to read at the width of a blog. */
const WIDEST_NAMED = 16;

/** Anything shorter is no longer than a reference to it. */
const WORTH_SHARING = 60;

function inner(drawing: Drawing): Markup {
  return new Markup(shapesToSvg(drawing));
}

function picture({ x, y, width, height }: Box, label: string, content: Markup): Markup {
  return html`<svg
    viewBox="${x} ${y} ${width} ${height}"
    role="img"
    aria-label="${label}"
    fill="none"
    stroke-linecap="round"
    stroke-linejoin="round"
    font-family="${FONT_FAMILY}"
    font-weight="700"
    text-anchor="middle"
  >
    ${content}
  </svg>`;
}

function key(traces: readonly Trace[], inks: Inks): Markup | false {
  const items = keyTo(traces, inks).map(({ name, sample }) => {
    const shown = picture(SAMPLE_BOX, '', inner(sample));
    return html`<li><span aria-hidden="true">${shown}</span>${name}</li>`;
  });
  return items.length > 0 && tag('ul', items, 'key');
}

/** A page's maps. The ground and each piece of a base are drawn once, however many maps use them. */
export class Atlas {
  readonly #ids = new Map<string, string>();
  readonly #tables = new Map<Ground, Markup>();
  readonly #images: ImageShape[] = [];

  figure(view: View, traces: readonly Trace[], caption: string): Markup {
    // Planned fire is shown where it fell.
    const scene = { ...sceneOf(view), plots: [] };
    const { ground } = scene;
    const grid = gridOf(ground);
    const detail = ground.columns > WIDEST_NAMED ? 'far' : 'near';
    const inks = colouredInks(coloursOf(view.setting.sides));
    const { under, over } = traceLayers(grid, traces, inks);
    const markers = markerArtOf(scene);
    const marker = ({ square, drawing }: MarkerArt): Markup =>
      this.#placed(grid.centreOf(square), drawing);
    const layers = [
      this.#table(ground),
      markers.under.map(marker),
      inner(under),
      standing(ground, scene.bases).map(({ base, spot, at }) =>
        this.#placed(at, baseDrawing({ ...base, acted: false }, detail, spot)),
      ),
      markers.over.map(marker),
      inner(over),
    ];
    const map = picture(surfaceBox(ground, frameWidth(ground)), caption, html`${layers}`);
    return tag('figure', [map, tag('figcaption', [caption, key(traces, inks)])]);
  }

  /** Goes on the page once, after every map has been made. */
  definitions(): Markup {
    const all = [...this.#ids].map(([text, id]) => html`<g id="${id}">${new Markup(text)}</g>`);
    return html`<svg class="pieces" width="0" height="0" aria-hidden="true">
      <defs>${all}</defs>
      ${new Markup(imageDefinitions(this.#images))}
    </svg>`;
  }

  #table(ground: Ground): Markup {
    return getOrCompute(this.#tables, ground, () => {
      const drawing = [...groundDrawing(ground), ...frameDrawing(ground)];
      this.#images.push(...imagesShownIn(drawing));
      return this.#shared(inner(drawing));
    });
  }

  #placed({ x, y }: Point, drawing: Drawing): Markup {
    this.#images.push(...imagesShownIn(drawing));
    const pieces = drawing.map((shape) => this.#piece(shape));
    return html`<g transform="translate(${rounded(x)} ${rounded(y)})"
      >${this.#shared(html`${pieces}`)}</g
    >`;
  }

  /** A group is shared apart from its placing, so that troops are drawn once for all their facings. */
  #piece(shape: Shape): Markup {
    if (shape.kind !== 'group' || shape.clip) return this.#shared(inner([shape]));
    const { x = 0, y = 0, turn = 0, scale = 1 } = shape;
    const content = this.#shared(html`${shape.shapes.map((one) => this.#piece(one))}`);
    const placing = [
      `translate(${x} ${y})`,
      turn !== 0 && ` rotate(${turn})`,
      scale !== 1 && ` scale(${scale})`,
    ];
    return html`<g transform="${placing}">${content}</g>`;
  }

  #shared(markup: Markup): Markup {
    if (markup.text.length < WORTH_SHARING) return markup;
    const id = getOrCompute(this.#ids, markup.text, () => `st${this.#ids.size.toString(36)}`);
    return html`<use href="#${id}" />`;
  }
}
