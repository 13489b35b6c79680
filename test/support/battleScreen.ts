import type { Battle } from '#shared/battle/history/history';
import type { Host } from '#shared/host';
import { ok } from '#shared/util/result';
import { expect } from 'vitest';
import { Commander } from '../../src-renderer/battle/commander.svelte';
import { Game } from '../../src-renderer/session/game.svelte';
import { Messages } from '../../src-renderer/ui/messages.svelte';

/** A game as the Battle screen has it, on a host that keeps what is saved. */
export function openGame(
  battle: Battle,
  say: (text: string) => void = (text) => expect.fail(text),
) {
  const saved: string[] = [];
  const host = {
    beginAutosave: () => Promise.resolve(ok(null)),
    appendAutosave: () => Promise.resolve(ok(null)),
    save({ text }: { text: string }) {
      saved.push(text);
      return Promise.resolve(ok({ handle: 'file', name: 'Saved.sandtable' }));
    },
  } as unknown as Host;
  const file = { handle: null, fileName: null, unsaved: false };
  const game = new Game({ host, messages: new Messages() }, battle, file);
  /** Each call is a fresh visit to the Battle screen. */
  const commander = () =>
    new Commander({
      game: () => game,
      view: () => game.battle.state,
      say,
      give: (action) => game.act(action),
    });
  const click = (...squares: string[]) => squares.forEach((square) => commander().pick(square));
  const type = (...rolls: string[]) =>
    rolls.forEach((roll) => game.act({ type: 'roll', dice: Array.from(roll, Number) }));
  const at = (unit: string) => game.battle.state.units[unit]?.at;
  return { game, saved, commander, click, type, at };
}
