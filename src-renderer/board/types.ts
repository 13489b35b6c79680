import type { Badge } from '#shared/art/signs';
import type { Facing } from '#shared/grid/facing';
import type { Square } from '#shared/grid/square';
import type { Side } from '#shared/rules/schema/side';

/** What the player can do now, drawn over the scene. The board only shows these; it decides nothing. */
export interface Choices {
  /** The id of the selected base. */
  selected?: string;
  /** Ids of the bases that can be picked up and dragged. */
  draggable?: string[];
  /** Squares that the selected base can move to. */
  moves?: Square[];
  /** Those of `moves` that are so far off that it would give up an attack. */
  farMoves?: Square[];
  /** Those of `moves` that friends are on. Each has a button for moving in. */
  entries?: Square[];
  /** A figure on a square: what moving there costs, or the key that chooses it. */
  labels?: Map<Square, string>;
  /** Squares in an enemy's zone of control. */
  enemyZones?: Square[];
  /** The bases that have something to say of their part in this go. */
  badges?: { base: string; badge: Badge }[];
  /** Squares in its front arc and range. */
  arc?: Square[];
  /** Squares on which it can plot fire. */
  plottable?: Square[];
  /** Enemies that it can attack. */
  targets?: { square: Square; kind: 'melee' | 'fire' }[];
  /** Where it is about to stand. The base is drawn there, with a faint outline left behind. */
  preview?: { path: Square[]; square: Square; facing: Facing; carries?: string[] };
  /** The bases that would move with it, drawn in the same way. */
  followers?: { base: string; path: Square[]; square: Square; facing: Facing }[];
  /** The centre section, whose borders divide the board in three, and the sections that a card orders. */
  centre?: Square[];
  ordered?: Square[];
  /** Offers the facings, as arrows around this square. */
  turnAt?: Square;
  /** The attack being considered. `blockers` are the squares that stop the line of sight. */
  aim?: { from: Square; to: Square; kind: 'melee' | 'fire'; legal: boolean; blockers: Square[] };
  /** The id of the base that it is aimed at, which stands out if it is one of a stack. */
  aimedAt?: string;
  /** Orders that have been given and not yet carried out. */
  declared?: { side: Side; from: Square; path: Square[]; aim: Square | null }[];
  /** Squares that a lesson points at. */
  hints?: Square[];
  /** Where each side may deploy. */
  zones?: { side: Side; squares: Square[] }[];
  /** Squares on which something is wrong. */
  faults?: Square[];
  /** Ids of the bases that are not on the table yet. */
  faint?: string[];
}

/** A drag that paints. It reports each square that it comes to, then how it ended. */
export type StrokeStep = { type: 'reach'; square: Square } | { type: 'finish' | 'abandon' };

export type Gesture =
  /** The pointer or the keyboard's cursor came to a square, or to a base in it, or left the board. */
  | { type: 'hover'; square: Square | null; base?: string }
  /**
   * A click, a tap, or Enter or Space on the keyboard's cursor. `again` ends a double click. `base`
   * is the one that was hit; picking the same place again goes through the square's others.
   */
  | { type: 'pick'; square: Square; base?: string; again?: boolean }
  | { type: 'lift'; base: string }
  /** `onto` is the base that was under the pointer. */
  | { type: 'drop'; base: string; square: Square; onto?: string }
  /** The button for moving into a friend's square. */
  | { type: 'enter'; square: Square }
  | { type: 'face'; facing: Facing }
  /** A right click. */
  | { type: 'cancel' };

/** A brief animation. Cues play in order, and the scene is right whether or not they finish. */
export type Cue =
  /** `path` begins with the square that the base left. Those that it `carries` go with it. */
  | { type: 'march'; base: string; path: Square[]; carries?: string[] }
  | { type: 'volley'; from: Square; to: Square }
  | { type: 'clash'; from: Square; to: Square }
  | { type: 'burst'; square: Square }
  | { type: 'caption'; square: Square; text: string };
