import type { Figure } from '../../model/looks';
import type { SideColours } from '../palette';
import type { Drawing } from '../shapes';
import { bandits, cultists, goblins, owlbear, party } from './delvers';
import { archers, lineInfantry, riflemen, spearmen } from './foot';
import { fieldGuns, howitzers } from './guns';
import { cavalry, general, knights } from './horse';

export const TROOPS: Record<Figure, (coat: SideColours) => Drawing> = {
  spearmen,
  archers,
  knights,
  lineInfantry,
  cavalry,
  fieldGuns,
  riflemen,
  howitzers,
  general,
  party,
  bandits,
  goblins,
  owlbear,
  cultists,
};
