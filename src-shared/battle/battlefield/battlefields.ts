import type { Situation } from '../state/state';
import type { Battlefield } from './battlefield';
import { board } from './board/board';
import { realTable } from './table/table';

/** For what is shown. A rule asks the battlefield instead, and so serves both. */
export function hasBoard({ umpired }: Situation): boolean {
  return !umpired;
}

export function battlefieldOf(view: Situation): Battlefield {
  return hasBoard(view) ? board : realTable;
}
