import { blowFor } from '../../dice/roll';
import type { Scenario } from '../../rules/schema/scenario';
import type { Seats } from '../../rules/schema/seat';
import { type Result, assertDefined, fail, ok, unwrap } from '../../util/result';
import type { DiceSupply } from '../engine/agenda';
import { APP_DICE, type Applied, applyAction } from '../engine/apply';
import { setUp, setUpUmpired } from '../engine/setUp';
import { pickedRoll, refusePicks } from '../fighting/picking';
import type { Action } from '../state/actions';
import { type LogEntry, withPending } from '../state/entry';
import { afterEvents } from '../state/record';
import type { BattleState } from '../state/state';
import { lastTake, rollsKept } from './retake';

/** `state` is the result of the first `cursor` entries. Those after it can be redone. */
export interface Battle {
  /** The table as it was laid out. */
  opening: BattleState;
  log: LogEntry[];
  cursor: number;
  state: BattleState;
}

/** A state for every entry would not fit in memory, so one in this many is kept to replay from. */
const CHECKPOINT_EVERY = 32;
const checkpoints = new WeakMap<LogEntry, BattleState>();

/** The cursor from which an entry goes on: its own place, unless it took an earlier action again. */
export function startOf({ action }: LogEntry, place: number): number {
  return action.type === 'retake' ? action.entry : place;
}

/** The state that an entry leads to. No rule runs, so no later change rewrites an old game. */
export function replay(before: BattleState, entry: LogEntry, place: number): BattleState {
  const state = withPending(afterEvents(before, entry.events), entry);
  if (place % CHECKPOINT_EVERY === 0) checkpoints.set(entry, state);
  return state;
}

export function seek(battle: Battle, cursor: number): Battle {
  const { opening, log } = battle;
  const places: number[] = [];
  let state: BattleState | undefined;
  for (let at = cursor; !state;) {
    const entry = log[at - 1];
    if (at === battle.cursor) state = battle.state;
    else state = entry ? checkpoints.get(entry) : opening;
    if (!state && entry) {
      places.push(at - 1);
      at = startOf(entry, at - 1);
    }
  }
  for (const place of places.reverse())
    state = replay(state, assertDefined(log[place], 'an entry'), place);
  return { opening, log, cursor, state };
}

/** Goes back to before the latest combat and forward again, as one more step that can be undone. */
function retake(
  battle: Battle,
  action: Extract<Action, { type: 'retake' }>,
  supply: DiceSupply,
): Result<Applied> {
  const { entry, blow, picks } = action;
  const take = lastTake(battle);
  const old = take?.rolls.find((roll) => blowFor(roll) === blow);
  if (take?.entry !== entry || (blow !== null && !old)) {
    return fail('illegal', 'Only the latest combat can be taken again.');
  }
  const before = { ...seek(battle, entry).state, generator: battle.state.generator };
  const cause = picks ? refusePicks(before, old ?? null, picks) : null;
  if (cause !== null) return fail('illegal', cause);
  const settled = [...rollsKept(take, blow), ...(old && picks ? [pickedRoll(old, picks)] : [])];
  const again = applyAction(before, assertDefined(battle.log[entry], 'an entry').action, {
    ...supply,
    settled,
  });
  if (!again.ok) return again;
  const { state, entry: redone } = again.value;
  const news = { type: 'retaken', entry, how: picks ? 'picked' : 'rolled' } as const;
  const events = [news, ...redone.events];
  return ok({ state, entry: { ...redone, action, events, generator: state.generator } });
}

export function act(battle: Battle, action: Action, supply = APP_DICE): Result<Battle> {
  const applied =
    action.type === 'retake'
      ? retake(battle, action, supply)
      : applyAction(battle.state, action, supply);
  if (!applied.ok) return applied;
  const { state, entry } = applied.value;
  const log = battle.log.slice(0, battle.cursor);
  if (log.length % CHECKPOINT_EVERY === 0) checkpoints.set(entry, state);
  return ok({ opening: battle.opening, log, cursor: log.push(entry), state });
}

/** Starts play on a table that has been laid out. */
export function begin(opening: BattleState, supply?: DiceSupply): Battle {
  return unwrap(act({ opening, log: [], cursor: 0, state: opening }, { type: 'start' }, supply));
}

export function startBattle(
  scenario: Scenario,
  seed: number,
  supply?: DiceSupply,
  seats?: Seats,
): Battle {
  return begin(setUp(scenario, seed, seats), supply);
}

/** A game for a real table: the scenario's armies with no squares. */
export function startUmpiring(scenario: Scenario, seed: number, supply?: DiceSupply): Battle {
  return begin(setUpUmpired(scenario, seed), supply);
}

/** The first entry is the start of the battle, which stays. */
export function canUndo({ cursor }: Battle): boolean {
  return cursor > 1;
}

export function canRedo({ cursor, log }: Battle): boolean {
  return cursor < log.length;
}

/**
 * Takes back a whole action with its combat or, while a roll is owed, the last roll typed.
 * An answer goes back alone, so that a slip of one key does not cost the dice before it.
 */
export function undo(battle: Battle): Battle {
  if (!canUndo(battle)) return battle;
  let cursor = battle.cursor - 1;
  const isWhole = !battle.state.owed && battle.log[cursor]?.action.type !== 'answer';
  if (isWhole) while (cursor > 1 && battle.log[cursor - 1]?.pending) cursor--;
  return seek(battle, cursor);
}

export function redo(battle: Battle): Battle {
  if (!canRedo(battle)) return battle;
  let last = battle.cursor;
  while (battle.log[last]?.pending) last++;
  return seek(battle, last < battle.log.length ? last + 1 : battle.cursor + 1);
}
