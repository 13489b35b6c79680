export interface Colour {
  /** Red, green and blue, from 0 to 255. */
  rgb: [number, number, number];
  opacity: number;
}

/** Reads the forms that the art uses: `#rgb`, `#rrggbb` and `rgba(…)`. */
export function readColour(text: string): Colour {
  const hex = text.length === 4 ? text.replace(/\w/g, '$&$&') : text;
  const [red = 0, green = 0, blue = 0, opacity = 1] = text.startsWith('#')
    ? (hex.match(/\w\w/g) ?? []).slice(0, 3).map((pair) => parseInt(pair, 16))
    : (text.match(/[\d.]+/g) ?? []).map(Number);
  return { rgb: [red, green, blue], opacity };
}

/** From 0 for black to 1 for white. */
export function lightness({ rgb: [red, green, blue] }: Colour): number {
  return (0.3 * red + 0.59 * green + 0.11 * blue) / 255;
}
