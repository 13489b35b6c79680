import type { Side } from '../rules/schema/side';
import { recentValues } from '../util/memoize';
import { difference, inkOn, legibleOn, mixed } from './colours';

export const INK = '#221d17';
export const IVORY = '#fffaec';
export const GOLD = '#ffd24d';
export const STEEL = '#dfe5ea';
export const TIMBER = '#7b5230';
export const SHADOW = 'rgba(24,30,12,0.32)';

/** What troops are dressed in. */
export interface SideColours {
  main: string;
  /** Carries white text. */
  dark: string;
  /** Reads on a dark panel. */
  light: string;
}

/** Every shade that a side is shown in. */
export interface SidePalette extends SideColours {
  /** For lettering on `main`. */
  lettering: string;
  /** The top of a base, from near and from far off. */
  flock: { near: string; far: string };
  /** For its name on a page of each theme. */
  text: { light: string; dark: string };
}

const USUAL: Record<Side, SidePalette> = {
  0: {
    ...{ main: '#2559b8', dark: '#132c5e', light: '#8db6f7', lettering: IVORY },
    flock: { near: '#c9dcf2', far: '#6f9fe8' },
    text: { light: '#24519b', dark: '#8fb6f5' },
  },
  1: {
    ...{ main: '#c02f2b', dark: '#601513', light: '#f79a8f', lettering: IVORY },
    flock: { near: '#f5d3c0', far: '#ea7666' },
    text: { light: '#a52d27', dark: '#f5978f' },
  },
};

/** In each theme, the ground on which text is hardest to read. */
const HARDEST = { light: '#e4ddca', dark: '#323740' };

function shadesOf(main: string): SidePalette {
  const paled = (share: number): string => mixed(main, '#ffffff', share);
  return {
    main,
    dark: legibleOn(IVORY, mixed(main, '#000000', 0.5), 8),
    light: paled(0.55),
    lettering: inkOn(main),
    flock: { near: paled(0.76), far: paled(0.3) },
    text: { light: legibleOn(HARDEST.light, main, 5), dark: legibleOn(HARDEST.dark, main, 5.5) },
  };
}

const recentShades = recentValues<SidePalette>(20);

/** `colour` is the one that a scenario gives the side, if any. */
export function paletteOf(side: Side, colour?: string | null): SidePalette {
  return colour ? recentShades(colour, () => shadesOf(colour)) : USUAL[side];
}

/** Each side's own colour, or `null` for the usual one. */
export type ChosenColours = readonly (string | null)[];

export function coloursOf(sides: readonly { colour?: string }[]): ChosenColours {
  return sides.map(({ colour }) => colour ?? null);
}

/** Closer than this, two bases are hard to tell apart across a room. */
const LEAST_DIFFERENCE = 120;

export function areTooAlike([first, second]: ChosenColours): boolean {
  return difference(paletteOf(0, first).main, paletteOf(1, second).main) < LEAST_DIFFERENCE;
}
