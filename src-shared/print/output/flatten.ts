// For a rasteriser that decodes an image afresh for every use, and keeps each copy. A terrain's
// picture on every square of a large board would take it minutes, and more memory than there is.
import { getOrCompute } from '../../util/memoize';

/** A picture seen through an outline, as `art/svg.ts` writes it, with the ids of the two. */
const CROPPED = /<g clip-path="url\(#([^)]+)\)"><use href="#([^"]+)"[^>]*\/><\/g>/g;

/** Holds any outline, of which a hex's is the largest. */
const ROOM = { box: 'x="-64" y="-64" width="128" height="128"', viewBox: '-64 -64 128 128' };
const SHARPEST = 384;
/** The side of a square that has as many pixels as all the uses of one picture may have. */
const BUDGET = 6000;

function definition(svg: string, start: string, end: string): string {
  const from = svg.indexOf(start);
  return svg.slice(from, svg.indexOf(end, from) + end.length);
}

/** Has each cropped picture drawn once, small, by `render`, which gives the address of its pixels. */
export function flattened(svg: string, render: (svg: string, width: number) => string): string {
  const made = new Map<string, string>();
  return svg.replace(CROPPED, (cropped, clip: string, image: string) =>
    getOrCompute(made, cropped, () => {
      const uses = svg.split(cropped).length - 1;
      const parts =
        definition(svg, `<image id="${image}"`, '/>') +
        definition(svg, `<clipPath id="${clip}"`, '</clipPath>');
      const alone = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${ROOM.viewBox}"><defs>${parts}</defs>${cropped}</svg>`;
      const address = render(alone, Math.min(SHARPEST, Math.round(BUDGET / Math.sqrt(uses))));
      return `<image ${ROOM.box} href="${address}"/>`;
    }),
  );
}
