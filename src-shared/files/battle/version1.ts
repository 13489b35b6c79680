// Version 1 stored a battle's present state, and with each entry the patches that undo and redo it.
// The shapes here are that version's, and stay as they are whatever becomes of today's.
import { Immer, enablePatches } from 'immer';
import { z } from 'zod';
import { type Fields, valueAt } from '../../rules/validate/findings';
import { checkWhole } from '../../rules/validate/shape';
import { type Result, assertDefined, fail, ok } from '../../util/result';

enablePatches();
const immer = new Immer({ autoFreeze: false });

const patchesSchema = z.array(
  z.strictObject({
    op: z.enum(['add', 'remove', 'replace']),
    path: z.array(z.union([z.string(), z.int()])),
    value: z.unknown().optional(),
  }),
);

// Only what the upgrade reads is checked here. The rest is checked as version 2.

const requestSchema = z.looseObject({ who: z.string(), purpose: z.string() });
type Request = z.infer<typeof requestSchema>;

const stateSchema = z.looseObject({
  turn: z.int(),
  units: z.record(z.string(), z.looseObject({ startSp: z.int(), granted: z.int().optional() })),
  owed: requestSchema.nullable(),
  rolled: z.array(requestSchema),
  ruleset: z.looseObject({}),
});
type State = z.infer<typeof stateSchema>;

const eventSchema = z.looseObject({ type: z.string(), unit: z.string().optional() });
type Event = z.infer<typeof eventSchema>;

const entrySchema = z.strictObject({
  action: z.looseObject({ type: z.string() }),
  rolls: z.array(requestSchema),
  events: z.array(eventSchema),
  unfinished: z.boolean(),
  patches: patchesSchema,
  inversePatches: patchesSchema,
});
type Entry = z.infer<typeof entrySchema>;

const battleSchema = z.strictObject({
  cursor: z.int().min(0),
  state: stateSchema,
  log: z.array(entrySchema),
});
type Battle = z.infer<typeof battleSchema>;

/** One shape served for dice, lots, questions and picked results, and none had an id. */
function upgradeRequest({ who, purpose, count, faces, byLot, choices, ...rest }: Request): Fields {
  if (byLot) return { kind: 'lot', id: purpose, faces, ...rest };
  if (choices) return { kind: 'question', id: purpose, text: purpose, choices, ...rest };
  if (purpose === 'result' && count === 0) return { kind: 'pick', id: purpose, ...rest };
  return { kind: 'dice', id: `${who}: ${purpose}`, who, purpose, count, faces, ...rest };
}

/** What an event left for the rules to work out, version 2 states. */
function upgradeEvent(event: Event, before: State, after: State): Event {
  if (event.type === 'amended' || event.type === 'healed') {
    const { startSp, granted } = after.units[event.unit ?? ''] ?? {};
    return { ...event, baseline: granted ? { startSp, granted } : { startSp } };
  }
  const { charts } = after.ruleset;
  const hasNewCharts = event.type === 'turnRestarted' && charts !== before.ruleset.charts;
  return hasNewCharts ? { ...event, charts } : event;
}

function upgradeEntry({ action, rolls, events }: Entry, before: State, after: State): object {
  const { owed, agenda, rolled, generator } = after;
  const isSameWork =
    action.type !== 'retake' &&
    rolled.length === before.rolled.length + rolls.length &&
    JSON.stringify(agenda) === JSON.stringify(before.agenda);
  const work = { agenda, rolled: rolled.map(upgradeRequest) };
  return {
    action,
    rolls: rolls.map(upgradeRequest),
    events: events.map((event) => upgradeEvent(event, before, after)),
    ...((action.type === 'retake' || generator !== before.generator) && { generator }),
    ...(owed && { pending: { owed: upgradeRequest(owed), ...(!isSameWork && { work }) } }),
  };
}

/** The state after each of the entries at these places is undone, or redone, in turn. */
function patched(
  state: State,
  { log }: Battle,
  places: number[],
  way: 'patches' | 'inversePatches',
  watch?: (entry: Entry, before: State, after: State) => void,
): Result<State> {
  for (const place of places) {
    const [entry, before] = [assertDefined(log[place], 'an entry'), state];
    try {
      state = immer.applyPatches(state, entry[way]);
      watch?.(entry, before, state);
    } catch {
      // immer throws on a patch that does not fit, and so does reading what a wrong one left.
      const cause = 'Its patches do not fit the state of the battle at that point.';
      return fail('bad-log', cause, `log entry ${place + 1}`);
    }
  }
  return ok(state);
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].every((key) => isSame(valueAt(a, [key]), valueAt(b, [key])));
}

/** The same battle with every entry undone. */
export function rewindVersion1(body: unknown): Result<Battle> {
  const checked = checkWhole(battleSchema, body, { limits: [], sense: [] });
  if (!checked.ok) return checked;
  const { value: battle } = checked;
  const played = [...battle.log.keys()].slice(0, battle.cursor);
  const opening = patched(battle.state, battle, played.toReversed(), 'inversePatches');
  if (!opening.ok) return opening;
  const present = patched(opening.value, battle, played, 'patches');
  if (!present.ok) return present;
  if (isSame(present.value, battle.state))
    return ok({ ...battle, cursor: 0, state: opening.value });
  return fail('bad-log', 'It is not what the log leads to, as far as the cursor.', 'state');
}

export function upgradeVersion1(body: Fields): Result<Fields> {
  const rewound = rewindVersion1(body);
  if (!rewound.ok) return rewound;
  const { value: battle } = rewound;
  const log: object[] = [];
  const end = patched(battle.state, battle, [...battle.log.keys()], 'patches', (...step) => {
    log.push(upgradeEntry(...step));
  });
  return end.ok ? ok({ cursor: body.cursor, opening: battle.state, log }) : end;
}
