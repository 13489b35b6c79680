import type { Side } from '../../rules/schema/side';
import type { ArmyDraft } from './draft';

/** The first two are the sides' usual ones. */
export const NAMED_COLOURS = {
  Blue: '#2559b8',
  Red: '#c02f2b',
  Green: '#1f7a3d',
  Yellow: '#f0c419',
  Orange: '#ee7d11',
  Purple: '#8a2c9e',
  Grey: '#8b9096',
  Black: '#1e1e20',
  White: '#f6f4ee',
} as const;

const NAMED = Object.entries(NAMED_COLOURS);

/** Changes `army` in place. A side that went by its colour's name takes the new colour's. */
export function colourSide(army: ArmyDraft, side: Side, colour: string): void {
  const [name] = NAMED.find(([, one]) => one === colour) ?? [];
  if (name && Object.hasOwn(NAMED_COLOURS, army.name)) army.name = name;
  if (colour === NAMED[side]?.[1]) delete army.colour;
  else army.colour = colour;
}
