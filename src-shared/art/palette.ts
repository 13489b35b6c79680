import type { Side } from '../rules/schema/side';

export interface SideColours {
  /** Carries white text. */
  main: string;
  dark: string;
  /** Reads on a dark panel. */
  light: string;
}

export const SIDE_COLOURS: Record<Side, SideColours> = {
  0: { main: '#2559b8', dark: '#132c5e', light: '#8db6f7' },
  1: { main: '#c02f2b', dark: '#601513', light: '#f79a8f' },
};

export const INK = '#221d17';
export const IVORY = '#fffaec';
export const GOLD = '#ffd24d';
export const STEEL = '#dfe5ea';
export const TIMBER = '#7b5230';
export const SHADOW = 'rgba(24,30,12,0.32)';
