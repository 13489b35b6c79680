// Where each battle, ending and road is drawn, in hundredths of the drawing.
import type { BattleDraft, CampaignDraft } from '#shared/campaign/draft';
import { RESULTS, depthsOf, linkFor } from '#shared/campaign/road';
import type { Scenario } from '#shared/rules/schema/scenario';
import type { Side } from '#shared/rules/schema/side';
import { checkScenario } from '#shared/rules/validate/scenario';
import { groupedBy } from '#shared/util/lists';
import { memoizePair } from '#shared/util/memoize';

/** The share of its column that a card takes. */
export const CARD_WIDTH = 0.8;
/** The room that each kind of card needs, in rem. */
const [BATTLE_HEIGHT, ENDING_HEIGHT] = [5.6, 2.6];

interface Place {
  stop: BattleDraft | CampaignDraft['endings'][number];
  x: number;
  y: number;
}

interface RoadLayout {
  places: Place[];
  /** All the results that lead from one battle to the same stop share a road. */
  roads: { from: string; results: (Side | null)[]; path: string }[];
  columns: number;
  /** In rem. */
  height: number;
}

export function layOutRoad({ battles, endings }: CampaignDraft): RoadLayout {
  const depths = depthsOf(battles);
  const ranks = [...groupedBy(battles, ({ id }) => depths.get(id) ?? 0)].sort(([a], [b]) => a - b);
  const stacks: Place['stop'][][] = [...ranks.map(([, rank]) => rank), endings];
  const columns = stacks.length;
  const [step, width] = [100 / columns, (100 * CARD_WIDTH) / columns];
  const places = stacks.flatMap((stack, column) =>
    stack.map((stop, row) => ({
      stop,
      x: column * step + (step - width) / 2,
      y: (100 * (row + 0.5)) / stack.length,
    })),
  );
  const roads = places.flatMap(({ stop, x, y }) => {
    if (!('next' in stop)) return [];
    return [...groupedBy([...RESULTS], (winner) => linkFor(stop.next, winner))].flatMap(
      ([id, results]) => {
        const to = places.find((place) => place.stop.id === id);
        if (!to) return [];
        const [start, bend] = [x + width, (step - width) / 2];
        // A road that passes a column by goes over the top, so as not to seem to stop there.
        const over =
          to.x - start > step
            ? `${start + bend} 1 ${start + 2 * bend} 1H${to.x - 2 * bend}C${to.x - bend} 1 `
            : '';
        const path = `M${start} ${y}C${start + bend} ${y} ${over}${to.x - bend} ${to.y} ${to.x} ${to.y}`;
        return [{ from: stop.id, results, path }];
      },
    );
  });
  const heights = ranks.map(([, { length }]) => length * BATTLE_HEIGHT + 0.8);
  return { places, roads, columns, height: Math.max(endings.length * ENDING_HEIGHT, ...heights) };
}

const sound = memoizePair((battle: BattleDraft, ruleset: CampaignDraft['ruleset']) => {
  const { id, board, sides, turnLimit, objectives, units } = battle;
  const bare = units.map(({ markers: _markers, ...unit }) => unit);
  const ground = { id, name: id, board, sides, turnLimit, objectives, units: bare, ruleset };
  const checked = checkScenario(ground);
  return { scenario: checked.ok ? checked.value : null };
});

/** Enough of a battle to draw its map; `null` while it has faults. */
export function mapOf({ ruleset }: CampaignDraft, battle: BattleDraft): Scenario | null {
  return sound(battle, ruleset).scenario;
}
