import { branch } from '#shared/battle/history/branch';
import { type Battle, canUndo } from '#shared/battle/history/history';
import { rematch } from '#shared/battle/history/rematch';
import { makeDocument } from '#shared/files/document';
import { isDocumentName } from '#shared/hostRules';
import type { Side } from '#shared/rules/schema/side';
import { type Game, diceSource } from './game.svelte';
import { battleFileName } from './saving';
import { type Session, freshSeed } from './session.svelte';

/** Sees that the game is in a file, and says where. `null` when the user has been told why not. */
async function keep({ host, messages }: Session, game: Game): Promise<string | null> {
  game.confirmMove();
  const { battle } = game;
  if (!game.unsaved && isDocumentName(game.name)) return `The last game is in ${game.name}.`;
  if (!game.unsaved && !canUndo(battle)) return '';
  const text = makeDocument({ kind: 'battle', battle });
  const suggestedName = battleFileName(battle.state.setting.name);
  const kept = text.ok ? await host.keep({ suggestedName, text: text.value }) : text;
  if (!kept.ok) {
    const comfort = 'It is still open. Use Save as to try another place.';
    messages.report('Could not keep the game', kept.problems, comfort);
    return null;
  }
  game.savedAs(kept.value, battle);
  return `The last game is kept in ${kept.value.folder} as ${kept.value.name}.`;
}

/** Games that are being put away, so that a second click does not keep one twice. */
const leaving = new WeakSet<Game>();

/** Gives the new game, or `null` if the old one is still on the table. */
async function replace(
  session: Session,
  game: Game,
  next: Battle,
  news: string,
): Promise<Game | null> {
  if (leaving.has(game)) return null;
  leaving.add(game);
  try {
    const where = await keep(session, game);
    const file = { handle: null, fileName: null, unsaved: canUndo(next) };
    if (where === null || !(await session.takeUp(next, file))) return null;
    session.messages.say(`${news} ${where}`.trim());
    return session.game;
  } finally {
    leaving.delete(game);
  }
}

/** Keeps the game, and lays the table out afresh. */
export async function startNextGroup(session: Session, game: Game): Promise<void> {
  const next = rematch(game.battle, freshSeed(), { then: diceSource.value });
  await replace(session, game, next, 'Ready for the next group.');
}

/**
 * Keeps the game, and plays on with new dice from `past`, a point in its log. The user takes `side`
 * from the computer. A game left to two computers waits to be started.
 */
export async function startBranch(
  session: Session,
  game: Game,
  past: Battle,
  side: Side | null = null,
): Promise<void> {
  const next = branch(past, past.cursor, freshSeed());
  const begun = await replace(session, game, next, `A new game from turn ${next.state.turn}.`);
  if (!begun) return;
  if (side !== null) begun.act({ type: 'seat', side, seat: null });
  begun.paused = !begun.battle.state.seats.includes(null);
}
