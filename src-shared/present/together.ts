// Units that act as one, as their events show it: a commander carried along, and a combined attack.
import type { BattleEvent, EventOf } from '../battle/state/events';
import type { Grid } from '../grid/grid';
import type { Square } from '../grid/square';

/** Whether one move is a commander's, going along with the other. */
function isCarriedBy(rider: BattleEvent, host: BattleEvent): boolean {
  if (rider.type !== 'moved' || host.type !== 'moved') return false;
  const isAlongside = rider.from === host.from && rider.path.at(-1) === host.path.at(-1);
  return isAlongside && rider.cause === 'carried' && host.cause !== 'carried';
}

/** The commanders that went along with a move. Their events come straight after it and any prize. */
export function carriedWith(events: readonly BattleEvent[], move: EventOf<'moved'>): string[] {
  const riders: string[] = [];
  for (const event of events.slice(events.indexOf(move) + 1)) {
    if (event.type === 'moved' && isCarriedBy(event, move)) riders.push(event.unit);
    else if (event.type !== 'objectiveTaken') break;
  }
  return riders;
}

/** The unit that struck a blow, and then any that joined it. `events` are those around the blow. */
export function strikersIn(events: readonly BattleEvent[], blow: EventOf<'struck'>): string[] {
  const { unit: leader } = blow.striker;
  if (leader === null) return [];
  const isCombined = blow.striker.pool.modifiers.some(({ joined }) => joined);
  if (!isCombined) return [leader];
  const before = events.slice(0, events.indexOf(blow));
  const began = before.findLastIndex((one) => one.type === 'activated' && one.unit === leader);
  const partners = before
    .slice(began + 1)
    .flatMap((one) => (one.type === 'joinedAttack' && one.leader === leader ? one.unit : []));
  return [leader, ...partners];
}

/** A unit may join a melee by firing from further off. */
export function isHandToHand(
  grid: Grid,
  { attack }: EventOf<'struck'>,
  from: Square,
  to: Square,
): boolean {
  return attack === 'melee' && grid.distance(from, to) <= 1;
}

/** A commander's move is told with its unit's, and a turn to face the target with joining the attack. */
export function isToldWithAnother(events: readonly BattleEvent[], at: number): boolean {
  const event = events[at];
  if (event?.type === 'moved') return event.cause === 'carried';
  if (event?.type !== 'turned' || event.cause !== 'order') return false;
  const next = events.slice(at + 1).find((one) => 'unit' in one && one.unit === event.unit);
  return next?.type === 'joinedAttack';
}
