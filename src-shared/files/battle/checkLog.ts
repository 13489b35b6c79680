import type { Patch } from 'immer';
import { z } from 'zod';
import { actionSchema } from '../../battle/action';
import { type BattleEvent, eventSchema } from '../../battle/events';
import type { LogEntry } from '../../battle/history';
import { type BattleState, rollSchema, stateSchema, unitSchema } from '../../battle/state';
import { type Path, under, valueAt } from '../../model/checkDraft';
import { refusalOf } from '../../model/checkReport';
import { readShape } from '../../model/checkShape';
import { type Failure, type Result, describeProblem, fail, failAll, ok } from '../../result';
import { quoted } from '../../text/words';
import { findImpossibleDie } from './checkDice';
import { checkState } from './checkState';
import { applyStrictly, isMatched, isSame, patchSchema } from './patches';

export const logSchema: z.ZodType<LogEntry[]> = z.array(
  z.strictObject({
    action: actionSchema,
    rolls: z.array(rollSchema),
    events: z.array(eventSchema),
    unfinished: z.boolean(),
    patches: z.array(patchSchema),
    inversePatches: z.array(patchSchema),
  }),
);

type Way = 'patches' | 'inversePatches';

const PARTS = new Map<unknown, z.ZodType>(Object.entries(stateSchema.shape));

/** The least of a state that must be read again after a patch: one unit, or one top-level part. */
function partTouched({ path }: Patch): Path {
  return path.slice(0, path[0] === 'units' && path.length > 2 ? 2 : 1);
}

function badPatches(cause: string): Failure {
  return fail('bad-log', cause);
}

function badState(failure: Failure): Failure {
  const [first = ''] = failure.problems.map(describeProblem);
  return badPatches(`They lead to a state that cannot be (${first.replace(/\.$/, '')}).`);
}

/**
 * Takes a sound state through patches to the next, and reads again only what they touch. A value
 * written before a field had a default is completed by one more patch.
 */
function follow(
  from: BattleState,
  patches: Patch[],
): Result<{ to: BattleState; patches: Patch[] }> {
  const raw = applyStrictly(from, patches);
  if (!raw) return badPatches('They do not fit the state of the battle at that point.');
  const completions: Patch[] = [];
  for (const path of new Map(patches.map(partTouched).map((p) => [p.join(), p])).values()) {
    const schema = path.length > 1 ? unitSchema : PARTS.get(path[0]);
    if (!schema) return badPatches(`A battle has no part called ${quoted(String(path[0]))}.`);
    const written = valueAt(raw, path);
    const { value, findings } = readShape(schema, written);
    const misshapen = refusalOf(raw, under(path, findings));
    if (misshapen) return badState(misshapen);
    if (!isSame(value, written)) {
      completions.push({ op: written === undefined ? 'add' : 'replace', path, value });
    }
  }
  const to = (applyStrictly(raw, completions) ?? raw) as BattleState;
  const refusal = refusalOf(to, checkState(to, from));
  return refusal ? badState(refusal) : ok({ to, patches: [...patches, ...completions] });
}

function unitsNamed(event: BattleEvent): (string | null)[] {
  if (event.type === 'struck') return [event.striker.unit, event.target.unit];
  const source = 'plot' in event ? event.plot?.source : null;
  return ['unit' in event ? event.unit : null, source?.kind === 'gun' ? source.unit : null];
}

function refuseEntry(index: number, field: keyof LogEntry, { problems }: Failure): Failure {
  const place = `log entry ${index + 1}, ${field.replace('inverseP', 'inverse p')}`;
  return failAll(problems.map((problem) => ({ ...problem, place, path: ['log', index, field] })));
}

/** Crosses one entry and comes back, which must end where it began. */
function cross(
  from: BattleState,
  entry: LogEntry,
  index: number,
  out: Way,
): Result<{ to: BattleState; entry: LogEntry }> {
  const home = out === 'patches' ? 'inversePatches' : 'patches';
  const there = follow(from, entry[out]);
  if (!there.ok) return refuseEntry(index, out, there);
  const { to } = there.value;
  let returning = entry[home];
  if (!isSame(applyStrictly(to, returning), from)) {
    const back = follow(to, returning);
    if (!back.ok) return refuseEntry(index, home, back);
    if (!isSame(back.value.to, from)) {
      return refuseEntry(index, home, badPatches('Undo and redo would not give the same battle.'));
    }
    returning = back.value.patches;
  }
  // Putting back a value that never changed comes home too, so lost patches would pass so far.
  if (
    !isMatched(entry.patches, entry.inversePatches) ||
    !isMatched(entry.inversePatches, entry.patches)
  ) {
    return refuseEntry(index, out, badPatches('Undo and redo do not change the same things.'));
  }
  const [before, after] = out === 'patches' ? [from, to] : [to, from];
  if (entry.unfinished !== (after.owed !== null)) {
    const message = 'This should be true when the entry leaves a roll owed, and only then.';
    return refuseEntry(index, 'unfinished', fail('bad-log', message));
  }
  const stranger = entry.events.flatMap(unitsNamed).find((id) => id !== null && !after.units[id]);
  if (stranger) {
    const message = `There is no unit with the id ${quoted(stranger)}.`;
    return refuseEntry(index, 'events', fail('bad-log', message));
  }
  const impossible = findImpossibleDie(entry, before);
  if (impossible) return refuseEntry(index, impossible.field, impossible.failure);
  return ok({ to, entry: { ...entry, [out]: there.value.patches, [home]: returning } });
}

/**
 * Walks from a sound state, which is the result of the first `cursor` entries, to each end of the
 * log. Every state that undo and redo can reach is checked on the way; no rule is run.
 */
export function checkLog(state: BattleState, cursor: number, log: LogEntry[]): Result<LogEntry[]> {
  const checked = [...log];
  for (const way of ['inversePatches', 'patches'] as const) {
    const stride = way === 'patches' ? 1 : -1;
    let at = state;
    let index = way === 'patches' ? cursor : cursor - 1;
    for (let entry = log[index]; entry; entry = log[(index += stride)]) {
      const crossed = cross(at, entry, index, way);
      if (!crossed.ok) return crossed;
      at = crossed.value.to;
      checked[index] = crossed.value.entry;
    }
  }
  return ok(checked);
}
