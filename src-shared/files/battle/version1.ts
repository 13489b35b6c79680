// Version 1 stored a battle's present state, and with each entry the patches that undo and redo it.
import { Immer, enablePatches } from 'immer';
import { z } from 'zod';
import { type Fields, valueAt } from '../../rules/validate/findings';
import { checkWhole } from '../../rules/validate/shape';
import { type Result, assertDefined, fail, ok } from '../../util/result';
import {
  type Version1State as State,
  upgradeEntry,
  upgradeOpening,
  version1Entry,
  version1State,
} from './version1Shapes';

enablePatches();
const immer = new Immer({ autoFreeze: false });

const patchesSchema = z.array(
  z.strictObject({
    op: z.enum(['add', 'remove', 'replace']),
    path: z.array(z.union([z.string(), z.int()])),
    value: z.unknown().optional(),
  }),
);

const entrySchema = z.strictObject({
  ...version1Entry.shape,
  unfinished: z.boolean(),
  patches: patchesSchema,
  inversePatches: patchesSchema,
});
type Entry = z.infer<typeof entrySchema>;

const battleSchema = z.strictObject({
  cursor: z.int().min(0),
  state: version1State,
  log: z.array(entrySchema),
});
type Battle = z.infer<typeof battleSchema>;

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
  const checked = checkWhole(battleSchema, body);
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
  return end.ok ? ok({ cursor: body.cursor, opening: upgradeOpening(battle.state), log }) : end;
}
