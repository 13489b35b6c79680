import { gridOf } from '../grid/grid';
import { dataAddress, imageWithId } from '../pictures/album';
import { baseDrawing } from './base';
import { markerArtOf, type MarkerArt } from './markers';
import type { Base, Scene } from './scene';
import {
  BASELINE,
  boxAround,
  d,
  FONT_FAMILY,
  group,
  rounded,
  type Box,
  type Drawing,
  type GroupShape,
  type ImageShape,
  type Shape,
} from './shapes';
import { standing } from './stacks';
import { groundDrawing, surfaceBox } from './table';

/** Control characters and lone surrogates would break the XML, or a data URL made from it. */
function escaped(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[<>&"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content: string = '',
): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : value}"`;
  });
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function viewBox({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

function groupToSvg({ x = 0, y = 0, turn = 0, scale = 1, clip, shapes }: GroupShape): string {
  const content = shapes.map(shapeToSvg).join('');
  const transform =
    `translate(${rounded(x)} ${rounded(y)})` +
    (turn === 0 ? '' : ` rotate(${rounded(turn)})`) +
    (scale === 1 ? '' : ` scale(${rounded(scale)})`);
  // A nested viewport clips without an id, which could clash with another picture's.
  const clipped = clip ? element('svg', { ...clip, viewBox: viewBox(clip) }, content) : content;
  return element('g', { transform }, clipped);
}

/** It spells out the outline, so two ids that clash on one page stand for the same shape. */
function clipId(outline: string): string {
  return `clip${outline.replaceAll(' ', '_')}`;
}

/** The image itself is written once, by `imageDefinitions`, however often it is shown. */
function imageToSvg({ image, x, y, width, height, turn, outline }: ImageShape): string {
  if (!imageWithId(image)) return '';
  const transform = d`rotate(${turn}) translate(${x} ${y}) scale(${width} ${height})`;
  const shown = element('use', { href: `#${image}`, transform });
  return outline ? element('g', { 'clip-path': `url(#${clipId(outline)})` }, shown) : shown;
}

export function imagesShownIn(drawing: Drawing): ImageShape[] {
  return drawing.flatMap((shape) => {
    if (shape.kind === 'group') return imagesShownIn(shape.shapes);
    return shape.kind === 'image' ? shape : [];
  });
}

export function imageDefinitions(shapes: readonly ImageShape[]): string {
  const images = [...new Set(shapes.map(({ image }) => image))].map((id) => {
    const image = imageWithId(id);
    const unit = { width: 1, height: 1, preserveAspectRatio: 'none' };
    return image ? element('image', { id, ...unit, href: dataAddress(image) }) : '';
  });
  const clips = [...new Set(shapes.flatMap(({ outline }) => outline ?? []))].map((outline) =>
    element('clipPath', { id: clipId(outline) }, element('path', { d: outline })),
  );
  return shapes.length > 0 ? element('defs', {}, [...images, ...clips].join('')) : '';
}

/** For a page that has `imageDefinitions` of its own. */
export function shapesToSvg(drawing: Drawing): string {
  return drawing.map(shapeToSvg).join('');
}

function shapeToSvg(shape: Shape): string {
  if (shape.kind === 'image') return imageToSvg(shape);
  if (shape.kind === 'group') return groupToSvg(shape);
  if (shape.kind === 'path') {
    return element('path', {
      d: shape.d,
      fill: shape.fill,
      stroke: shape.stroke,
      'stroke-width': shape.width,
      'stroke-dasharray': shape.dash?.map(rounded).join(' '),
      'stroke-linecap': shape.butt ? 'butt' : undefined,
    });
  }
  const { x, y, size, fill, width } = shape;
  const fit = width ? { textLength: width, lengthAdjust: 'spacingAndGlyphs' } : {};
  const attributes = { x, y: y + size * BASELINE, 'font-size': size, fill, ...fit };
  return element('text', attributes, escaped(shape.text));
}

export function drawingToSvg(drawing: Drawing, box: Box): string {
  const attributes = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: viewBox(box),
    fill: 'none',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'font-family': FONT_FAMILY,
    'font-weight': 700,
    'text-anchor': 'middle',
  };
  return element(
    'svg',
    attributes,
    imageDefinitions(imagesShownIn(drawing)) + shapesToSvg(drawing),
  );
}

/** A map of the whole table, without its frame. */
export function sceneDrawing(scene: Scene): Drawing {
  const grid = gridOf(scene.ground);
  const { under, over } = markerArtOf(scene);
  const placed = ({ square, drawing }: MarkerArt): Shape => group(grid.centreOf(square), drawing);
  return [
    ...groundDrawing(scene.ground),
    ...under.map(placed),
    ...standing(scene.ground, scene.bases).map(({ base, spot, at }) =>
      group(at, baseDrawing(base, 'near', spot)),
    ),
    ...over.map(placed),
  ];
}

export function sceneToSvg(scene: Scene): string {
  return drawingToSvg(sceneDrawing(scene), surfaceBox(scene.ground));
}

/** A square portrait of one base, on no background. */
export function baseToSvg(base: Base): string {
  return drawingToSvg(baseDrawing(base), boxAround(0, 0, 104));
}
