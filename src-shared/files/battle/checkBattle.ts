import { z } from 'zod';
import type { Battle } from '../../battle/history';
import { stateSchema } from '../../battle/state';
import { type Findings, soundField, under, valueAt } from '../../model/checkDraft';
import { tabletopLimits } from '../../model/checkLimits';
import { checkWhole } from '../../model/checkShape';
import { type Result, ok } from '../../result';
import { counted } from '../../text/words';
import { checkLog, logSchema } from './checkLog';
import { checkState } from './checkState';

const cursorSchema = z.int().min(1);
const battleSchema = z.strictObject({ cursor: cursorSchema, state: stateSchema, log: logSchema });

function* battleFindings(draft: unknown): Findings {
  const state = soundField(draft, 'state', stateSchema);
  if (state) yield* under(['state'], checkState(state));
  const cursor = soundField(draft, 'cursor', cursorSchema) ?? 0;
  const log = valueAt(draft, ['log']);
  if (Array.isArray(log) && cursor > log.length) {
    const entries = counted(log.length, 'entry', 'entries');
    const message = `It points to entry ${cursor}, but the log has ${entries}.`;
    yield { code: 'bad-log', message, path: ['cursor'] };
  }
}

export function checkBattle(draft: unknown): Result<Battle> {
  const battle = checkWhole(battleSchema, draft, {
    limits: under(['state'], tabletopLimits(valueAt(draft, ['state']))),
    sense: battleFindings(draft),
  });
  if (!battle.ok) return battle;
  const { state, cursor } = battle.value;
  const log = checkLog(state, cursor, battle.value.log);
  return log.ok ? ok({ state, cursor, log: log.value }) : log;
}
