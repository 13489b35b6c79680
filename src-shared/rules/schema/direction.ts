import { z } from 'zod';
import { LIMITS } from '../../util/limits';
import { nameIn } from '../../util/lists';
import { counted } from '../../util/words';
import { id, whole, type NamedList } from './fields';

// A direction is an effect on the course of play, such as Hold or Win, and not on a unit's state.

/** Those that need no more than their name. */
export const SIMPLE_DIRECTIONS = {
  hold: 'Hold',
  actAgain: 'Act again',
  shoot: 'Shoot',
  pursue: 'Pursue',
  win: 'Win',
  lose: 'Lose',
  endBattle: 'End battle',
} as const;
export type SimpleDirection = keyof typeof SIMPLE_DIRECTIONS;

export const GO_ENDINGS = {
  command: 'End command’s go',
  side: 'End side’s go',
  turn: 'End turn',
} as const;

export const directionSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(Object.keys(SIMPLE_DIRECTIONS) as SimpleDirection[]) }),
  /** Further moves in the same action, which cost nothing and need no test. */
  z.strictObject({ kind: z.literal('extraMoves'), moves: whole(1, LIMITS.counter) }),
  z.strictObject({ kind: z.literal('endGo'), of: z.enum(['command', 'side', 'turn']) }),
  /** Units that have yet to come on do so: all, or so many. `of` is a unit type or a trait. */
  z.strictObject({
    kind: z.literal('arrive'),
    units: whole(1, LIMITS.counter).optional(),
    of: id.optional(),
  }),
  z.strictObject({ kind: z.literal('setCounter'), counter: id, to: whole(0, LIMITS.counter) }),
  /** Words for the players. */
  z.strictObject({ kind: z.literal('say'), text: z.string().max(500) }),
]);
export type Direction = z.infer<typeof directionSchema>;

/** Whom an effect can be passed on to, from the one that it falls on. A single unit is drawn by lot. */
export const OTHERS = {
  command: 'Command',
  side: 'Side',
  enemySide: 'Enemy side',
  oneUnit: 'One unit',
  oneEnemy: 'One enemy unit',
} as const;
export type Others = keyof typeof OTHERS;

/** Only what has an amount is multiplied. */
export function multiplyDirection(direction: Direction, times: number): Direction {
  const more = (amount: number): number => Math.min(LIMITS.counter, amount * times);
  if (direction.kind === 'extraMoves') return { ...direction, moves: more(direction.moves) };
  if (direction.kind === 'setCounter') return { ...direction, to: more(direction.to) };
  return direction.kind === 'arrive' && direction.units
    ? { ...direction, units: more(direction.units) }
    : direction;
}

function describeArrival(units: number | undefined, kind: string | undefined): string {
  if (units === undefined) return kind ? `${kind} arrive` : 'Arrive';
  return `${kind ? `${units} ${kind}` : counted(units, 'unit')} arrive${units === 1 ? 's' : ''}`;
}

export function describeDirection(
  direction: Direction,
  {
    counters = [],
    unitTypes = [],
    traits = [],
  }: Partial<Record<'counters' | 'unitTypes' | 'traits', NamedList>>,
): string {
  switch (direction.kind) {
    case 'extraMoves':
      return counted(direction.moves, 'extra move');
    case 'endGo':
      return GO_ENDINGS[direction.of];
    case 'arrive':
      return describeArrival(
        direction.units,
        direction.of && nameIn([...unitTypes, ...traits], direction.of),
      );
    case 'setCounter':
      return `${nameIn(counters, direction.counter)} = ${direction.to}`;
    case 'say':
      return `“${direction.text}”`;
    default:
      return SIMPLE_DIRECTIONS[direction.kind];
  }
}
