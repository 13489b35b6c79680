import type { Patch } from 'immer';
import type { Scenario } from '../model/scenario';
import type { Seats } from '../model/seat';
import { type Result, fail, known, ok, unwrap } from '../result';
import type { Action } from './action';
import type { DiceSupply } from './agenda';
import { APP_DICE, type Applied, applyAction } from './apply';
import type { BattleEvent } from './events';
import { pickedRoll, refusePicks } from './picking';
import { immer } from './proceedings';
import { lastTake, rollsKept } from './retake';
import { setUp } from './setUp';
import type { BattleState, Roll } from './state';
import { setUpUmpired } from './umpire/setUp';

export interface LogEntry {
  action: Action;
  rolls: Roll[];
  events: BattleEvent[];
  /** It stopped with a roll owed, so the next entry belongs to the same action. */
  unfinished: boolean;
  patches: Patch[];
  inversePatches: Patch[];
}

/** `state` is the result of the first `cursor` entries. Those after it can be redone. */
export interface Battle {
  state: BattleState;
  cursor: number;
  log: LogEntry[];
}

/** Goes back to before the latest combat and forward again, as one more step that can be undone. */
function retake(
  battle: Battle,
  action: Extract<Action, { type: 'retake' }>,
  supply: DiceSupply,
): Result<Applied> {
  const { entry, blow, picks } = action;
  const take = lastTake(battle);
  const old = take?.rolls.find((roll) => roll.blow === blow);
  if (take?.entry !== entry || (blow !== null && !old)) {
    return fail('illegal', 'Only the latest combat can be taken again.');
  }
  const before = { ...seek(battle, entry).state, generator: battle.state.generator };
  const cause = picks ? refusePicks(before, old ?? null, picks) : null;
  if (cause !== null) return fail('illegal', cause);
  const settled = [...rollsKept(take, blow), ...(old && picks ? [pickedRoll(old, picks)] : [])];
  const again = applyAction(before, known(battle.log[entry], 'an entry').action, {
    ...supply,
    settled,
  });
  if (!again.ok) return again;
  const [state, patches, inversePatches] = immer.produceWithPatches(battle.state, (draft) => {
    Object.assign(draft, again.value.state);
  });
  const news = { type: 'retaken', entry, how: picks ? 'picked' : 'rolled' } as const;
  return ok({
    ...again.value,
    state,
    events: [news, ...again.value.events],
    patches,
    inversePatches,
  });
}

export function act(battle: Battle, action: Action, supply = APP_DICE): Result<Battle> {
  const applied =
    action.type === 'retake'
      ? retake(battle, action, supply)
      : applyAction(battle.state, action, supply, { keepPatches: true });
  if (!applied.ok) return applied;
  const { state, rolls, events, patches, inversePatches } = applied.value;
  const entry = { action, rolls, events, unfinished: state.owed !== null, patches, inversePatches };
  const log = battle.log.slice(0, battle.cursor);
  return ok({ state, cursor: log.push(entry), log });
}

/** Starts play on a table that has been laid out. */
export function begin(state: BattleState, supply?: DiceSupply): Battle {
  return unwrap(act({ state, cursor: 0, log: [] }, { type: 'start' }, supply));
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

/** Moves through the log by its patches. No rule runs again, so no later change rewrites a game. */
export function seek(battle: Battle, cursor: number): Battle {
  const { log } = battle;
  const patches =
    cursor < battle.cursor
      ? log
          .slice(cursor, battle.cursor)
          .reverse()
          .flatMap((entry) => entry.inversePatches)
      : log.slice(battle.cursor, cursor).flatMap((entry) => entry.patches);
  return { state: immer.applyPatches(battle.state, patches), cursor, log };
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
  if (isWhole) while (cursor > 1 && battle.log[cursor - 1]?.unfinished) cursor--;
  return seek(battle, cursor);
}

export function redo(battle: Battle): Battle {
  if (!canRedo(battle)) return battle;
  let last = battle.cursor;
  while (battle.log[last]?.unfinished) last++;
  return seek(battle, last < battle.log.length ? last + 1 : battle.cursor + 1);
}
