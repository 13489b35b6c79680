import type { Situation } from '../state/state';
import { hasBoard } from '../state/units';
import type { Battlefield } from './battlefield';
import { board } from './board/board';
import { realTable } from './table/table';

export function battlefieldOf(view: Situation): Battlefield {
  return hasBoard(view) ? board : realTable;
}
