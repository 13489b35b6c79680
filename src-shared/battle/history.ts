import type { Patch } from 'immer';
import { seedGenerator } from '../dice/generator';
import type { Scenario } from '../model/scenario';
import type { Seats } from '../model/seat';
import { type Result, ok, unwrap } from '../result';
import type { Action } from './action';
import type { DiceSupply } from './agenda';
import { APP_DICE, applyAction } from './apply';
import type { BattleEvent } from './events';
import { immer } from './proceedings';
import { setUp } from './setUp';
import type { BattleState, Roll } from './state';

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

export function act(battle: Battle, action: Action, supply = APP_DICE): Result<Battle> {
  const applied = applyAction(battle.state, action, supply, { keepPatches: true });
  if (!applied.ok) return applied;
  const { state, rolls, events, patches, inversePatches } = applied.value;
  const entry = { action, rolls, events, unfinished: state.owed !== null, patches, inversePatches };
  const log = battle.log.slice(0, battle.cursor);
  return ok({ state, cursor: log.push(entry), log });
}

function begin(state: BattleState, supply?: DiceSupply): Battle {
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

/** The same table as it was first laid out, with new dice. */
export function rematch(battle: Battle, seed: number, supply?: DiceSupply): Battle {
  return begin({ ...seek(battle, 0).state, generator: seedGenerator(seed) }, supply);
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

/** Takes back a whole action with its combat or, while a roll is owed, the last roll typed. */
export function undo(battle: Battle): Battle {
  if (!canUndo(battle)) return battle;
  let cursor = battle.cursor - 1;
  if (!battle.state.owed) while (cursor > 1 && battle.log[cursor - 1]?.unfinished) cursor--;
  return seek(battle, cursor);
}

export function redo(battle: Battle): Battle {
  if (!canRedo(battle)) return battle;
  let last = battle.cursor;
  while (battle.log[last]?.unfinished) last++;
  return seek(battle, last < battle.log.length ? last + 1 : battle.cursor + 1);
}
