import { z } from 'zod';
import { type Battle, replay, seek, startOf } from '../../battle/history/history';
import { type LogEntry, entrySchema } from '../../battle/state/entry';
import type { BattleEvent } from '../../battle/state/events';
import { type BattleState, stateSchema } from '../../battle/state/state';
import { gunOf } from '../../battle/state/units';
import { progressFindings } from '../../campaign/check';
import {
  type Findings,
  checkEach,
  under,
  validField,
  valueAt,
} from '../../rules/validate/findings';
import { tabletopLimits } from '../../rules/validate/limits';
import { refusalOf } from '../../rules/validate/problems';
import { checkWhole } from '../../rules/validate/shape';
import { type Failure, type Result, describeProblem, failAll, ok } from '../../util/result';
import { counted, quoted } from '../../util/words';
import { findImpossibleDie } from './checkDice';
import { checkState } from './checkState';

const cursorSchema = z.int().min(1);
const battleSchema = z.strictObject({
  cursor: cursorSchema,
  opening: stateSchema,
  log: z.array(entrySchema),
});

function* battleFindings(draft: unknown): Findings {
  const opening = validField(draft, 'opening', stateSchema);
  if (opening) yield* under(['opening'], checkState(opening));
  if (opening?.campaign) yield* under(['opening', 'campaign'], progressFindings(opening.campaign));
  const cursor = validField(draft, 'cursor', cursorSchema) ?? 0;
  const log = valueAt(draft, ['log']);
  if (Array.isArray(log) && cursor > log.length) {
    const entries = counted(log.length, 'entry', 'entries');
    const message = `It points to entry ${cursor}, but the log has ${entries}.`;
    yield { code: 'bad-log', message, path: ['cursor'] };
  }
}

function unitsNamed(event: BattleEvent): (string | null)[] {
  if (event.type === 'added') return [];
  if (event.type === 'struck') return [event.striker.unit, event.target.unit];
  if (event.type === 'plotCancelled') return [event.gun];
  return [
    'unit' in event ? event.unit : null,
    'plot' in event && event.plot ? gunOf(event.plot) : null,
  ];
}

function tryReplay(before: BattleState, entry: LogEntry, place: number): BattleState | null {
  try {
    return replay(before, entry, place);
  } catch {
    // An event throws when what it changes is not there, such as a member of a unit with no party.
    return null;
  }
}

/** The state that an entry leads to, if the entry is possible after those in `battle`. */
function checkEntry(battle: Battle, entry: LogEntry): Result<BattleState> {
  const place = battle.cursor;
  const refuse = (field: keyof LogEntry, message: string): Failure =>
    failAll([
      {
        code: 'bad-log',
        message,
        place: `log entry ${place + 1}, ${field}`,
        path: ['log', place, field],
      },
    ]);

  const start = startOf(entry, place);
  if (start > place) return refuse('action', 'It takes again an entry that has yet to come.');
  const before = seek(battle, start).state;
  const added = entry.events.flatMap((event) => (event.type === 'added' ? event.unit : []));
  const stranger = entry.events
    .flatMap(unitsNamed)
    .find((id) => id !== null && !before.units[id] && !added.includes(id));
  if (stranger) return refuse('events', `There is no unit with the id ${quoted(stranger)}.`);
  const impossible = findImpossibleDie(entry, before);
  if (impossible) return refuse(impossible.field, impossible.message);
  const after = tryReplay(before, entry, place);
  if (!after) return refuse('events', 'They do not fit the state of the battle at that point.');
  const [fault] = refusalOf(after, checkState(after, before))?.problems ?? [];
  if (!fault) return ok(after);
  const cause = describeProblem(fault).replace(/\.$/, '');
  return refuse('events', `They lead to a state that cannot be (${cause}).`);
}

/** Replays the whole log, and so checks every state that undo and redo can reach. */
export function checkBattle(draft: unknown): Result<Battle> {
  const limits = checkEach(draft, 'opening', tabletopLimits);
  const saved = checkWhole(battleSchema, draft, battleFindings(draft), limits);
  if (!saved.ok) return saved;
  const { opening, log, cursor } = saved.value;
  let reached: Battle = { opening, log, cursor: 0, state: opening };
  let battle = reached;
  for (const entry of log) {
    const next = checkEntry(reached, entry);
    if (!next.ok) return next;
    reached = { opening, log, cursor: reached.cursor + 1, state: next.value };
    if (reached.cursor === cursor) battle = reached;
  }
  return ok(battle);
}
