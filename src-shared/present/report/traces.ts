import type { Square } from '../../grid/square';
import type { Side } from '../../rules/schema/side';
import type { Episode } from './episodes';

/** Something that left its mark on a turn's map. */
export type Trace = { side: Side } & (
  | { kind: 'move' | 'fallBack' | 'fire' | 'melee'; squares: Square[] }
  | { kind: 'barrage' | 'loss'; square: Square }
);

export function squaresOf(trace: Trace): Square[] {
  return 'squares' in trace ? trace.squares : [trace.square];
}

function tracesIn({ before, after, events }: Episode): Trace[] {
  const moved = new Map<string, Square>();
  const where = (unit: string | null): Square | null =>
    unit === null ? null : (moved.get(unit) ?? before.units[unit]?.at ?? null);

  return events.flatMap((event): Trace[] => {
    if (event.type === 'shotFell' && event.square) {
      return [{ kind: 'barrage', side: event.plot.side, square: event.square }];
    }
    if (event.type === 'struck' && !event.reply && event.attack !== 'plannedFire') {
      const [from, to] = [where(event.striker.unit), where(event.target.unit)];
      const kind = event.attack === 'melee' ? 'melee' : 'fire';
      return from && to ? [{ kind, side: event.striker.side, squares: [from, to] }] : [];
    }
    const side = 'unit' in event ? after.units[event.unit]?.side : undefined;
    if (side === undefined) return [];
    if (event.type === 'arrived' && event.square) moved.set(event.unit, event.square);
    if (event.type === 'destroyed' && event.square) {
      return [{ kind: 'loss', side, square: event.square }];
    }
    if (event.type === 'amended') {
      const [from, to] = [where(event.unit), event.changes.at];
      return from && to && from !== to ? [{ kind: 'move', side, squares: [from, to] }] : [];
    }
    if (event.type !== 'moved') return [];
    moved.set(event.unit, event.path.at(-1) ?? event.from);
    const kind = event.cause === 'retire' || event.cause === 'retreat' ? 'fallBack' : 'move';
    return [{ kind, side, squares: [event.from, ...event.path] }];
  });
}

/** A volley repeated over the same ground is drawn once. */
export function tracesOf(episodes: readonly Episode[]): Trace[] {
  const traces = episodes.flatMap(tracesIn);
  return [...new Map(traces.map((trace) => [JSON.stringify(trace), trace])).values()];
}
