// How the parts of a version 1 battle become those of version 2. Neither side of that ever changes,
// so nothing here imports today's shapes. Only what is read is checked; version 2 checks the rest.
import { z } from 'zod';
import type { Fields } from '../../rules/validate/findings';

const requestSchema = z.looseObject({ who: z.string(), purpose: z.string() });

/** A game with no board had its own kinds of order and of planned fire: bouts and barrages. */
const callSchema = z.looseObject({ unit: z.string().nullable() });
const boutSchema = z.looseObject({
  kind: z.string(),
  own: callSchema,
  enemy: callSchema.optional(),
});
const orderSchema = z.looseObject({ bout: boutSchema.optional() });
const barrageSchema = z.looseObject({ gun: z.string().nullable() });

const taskSchema = orderSchema.extend({ do: z.string(), orders: z.array(orderSchema).optional() });

export const version1State = z.looseObject({
  turn: z.int(),
  units: z.record(z.string(), z.looseObject({})),
  plots: z.array(z.unknown()),
  barrages: z.array(barrageSchema).optional(),
  owed: requestSchema.nullable(),
  rolled: z.array(requestSchema),
  agenda: z.array(taskSchema),
  ruleset: z.looseObject({}),
});
export type Version1State = z.infer<typeof version1State>;

export const version1Entry = z.strictObject({
  action: orderSchema.extend({ type: z.string(), index: z.int().optional() }),
  rolls: z.array(requestSchema),
  events: z.array(z.looseObject({ type: z.string(), unit: z.string().optional() })),
});
type Entry = z.infer<typeof version1Entry>;

/** An answer is known by its question's wording, and two questions were reworded within version 1. */
function reworded(question: string): string {
  return question
    .replace(/^Fire from Off-board fire /, 'Off-board fire ')
    .replace(/ fired on (?=.* Who is under it\?$)/, ' aimed at ');
}

/** One shape served for dice, lots, questions and picked results, and none had an id. */
function upgradeRequest(request: z.infer<typeof requestSchema>): Fields {
  const { who, purpose, count, faces, byLot, choices, ...rest } = request;
  if (byLot) return { kind: 'lot', id: purpose, faces, ...rest };
  if (choices) return { kind: 'question', id: reworded(purpose), text: purpose, choices, ...rest };
  if (purpose === 'result' && count === 0) return { kind: 'pick', id: purpose, ...rest };
  return { kind: 'dice', id: `${who}: ${purpose}`, who, purpose, count, faces, ...rest };
}

function upgradeOrder({ bout, ...order }: z.infer<typeof orderSchema>): Fields {
  if (!bout) return order;
  const { kind, place, column } = bout;
  const { unit, ...own } = bout.own;
  const { unit: target, ...enemy } = bout.enemy ?? { unit: null };
  const aim = bout.enemy ? { target: target ?? '?' } : kind === 'plan' && { square: place };
  return {
    ...order,
    unit: unit ?? '?',
    ...(kind !== 'done' && { deed: { kind, ...aim } }),
    stated: { own, ...(bout.enemy && { enemy }), ...(column !== undefined && { column }) },
  };
}

function upgradeBarrage(barrage: unknown): Fields {
  const { side, turn, place, gun, dice } = barrageSchema.parse(barrage);
  const source = gun ? { kind: 'gun', unit: gun, at: null, facing: 'north' } : { kind: 'offBoard' };
  return { side, turn, square: place, source: { ...source, dice } };
}

function upgradeTask(
  { do: step, orders = [], ...rest }: z.infer<typeof taskSchema>,
  { turn, barrages = [] }: Version1State,
): Fields[] {
  const act = { do: 'act', orders: orders.map(upgradeOrder), origins: rest.origins ?? {} };
  if (step === 'deeds') return [act, { do: 'carryOn' }];
  if (step === 'bouts') return [act];
  if (step === 'bout') return [{ ...act, orders: [upgradeOrder(rest)], free: true }];
  if (step !== 'shell') return [{ do: step === 'reckon' ? 'checkVictory' : step, ...rest }];
  const landings = barrages
    .filter((one) => one.turn === turn && one.fell)
    .map((one) => ({ plot: upgradeBarrage(one), square: null, shot: one.fell }));
  return [{ do: 'strike', landings }];
}

function upgradeAction(action: Entry['action'], { barrages = [] }: Version1State): Fields {
  const { type, ...rest } = action;
  if (type === 'bout') return { type: 'order', order: upgradeOrder(rest) };
  if (type !== 'cancelBarrage') return action;
  // Barrages stayed in their list once they had landed, and plots do not.
  const index = barrages.slice(0, action.index).filter(({ fell }) => !fell).length;
  return { type: 'cancelPlot', index };
}

function upgradeEvent(
  event: Entry['events'][number],
  action: Entry['action'],
  before: Version1State,
  after: Version1State,
): Fields {
  const { type, unit = '', side, gun, barrage, shot, pool, readings } = event;
  switch (type) {
    // These three left it to the rules to work out part of what they did.
    case 'amended':
    case 'healed': {
      const { startSp, granted } = after.units[unit] ?? {};
      return { ...event, baseline: granted ? { startSp, granted } : { startSp } };
    }
    case 'turnRestarted': {
      const { charts } = after.ruleset;
      return charts === before.ruleset.charts ? event : { ...event, charts };
    }
    case 'arrived':
      return after.umpired ? { ...event, square: null } : event;
    case 'declared':
      return { ...event, order: upgradeOrder(orderSchema.parse(event.order)) };
    case 'plotCancelled':
      return { type, gun: unit, side };
    case 'barrageCancelled': {
      const chosen = action.type === 'cancelBarrage' && before.barrages?.[action.index ?? 0];
      return { type: 'plotCancelled', gun, side, ...(chosen && { plot: upgradeBarrage(chosen) }) };
    }
    case 'barragePlanned':
      return { type: 'plotted', unit, side, plot: upgradeBarrage(barrage) };
    case 'barrageFell':
      return {
        type: 'shotFell',
        plot: upgradeBarrage(barrage),
        square: null,
        shot,
        pool,
        readings,
      };
    default:
      return event;
  }
}

export function upgradeEntry(entry: Entry, before: Version1State, after: Version1State): Fields {
  const { action, rolls, events } = entry;
  const { owed, agenda, rolled, generator } = after;
  const isRetake = action.type === 'retake';
  const isSameWork =
    !isRetake &&
    events.length === 0 &&
    rolled.length === before.rolled.length + rolls.length &&
    JSON.stringify(agenda) === JSON.stringify(before.agenda);
  const work = !isSameWork && {
    work: {
      agenda: agenda.flatMap((task) => upgradeTask(task, after)),
      rolled: rolled.map(upgradeRequest),
    },
  };
  return {
    action: upgradeAction(action, before),
    rolls: rolls.map(upgradeRequest),
    events: events.map((event) => upgradeEvent(event, action, before, after)),
    ...((isRetake || generator !== before.generator) && { generator }),
    ...(owed && { pending: { owed: upgradeRequest(owed), ...work } }),
  };
}

export function upgradeOpening({ barrages = [], ...state }: Version1State): Fields {
  return { ...state, plots: [...state.plots, ...barrages.map(upgradeBarrage)] };
}
