import { type Battle, canUndo, rematch } from '#shared/battle/history';
import { makeDocument } from '#shared/files/document';
import { isDocumentName } from '#shared/hostRules';
import { branch } from '#shared/report/branch';
import { type Game, diceSource } from './game.svelte';
import { battleFileName } from './saving';
import { type Session, freshSeed } from './session.svelte';

/** Sees that the game is in a file, and says where. `null` when the user has been told why not. */
async function keep({ host, messages }: Session, game: Game): Promise<string | null> {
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

async function replace(session: Session, game: Game, next: Battle, news: string): Promise<void> {
  if (leaving.has(game)) return;
  leaving.add(game);
  try {
    const where = await keep(session, game);
    if (where === null) return;
    await session.takeUp(next, { handle: null, fileName: null, unsaved: canUndo(next) });
    if (session.game !== game) session.messages.say(`${news} ${where}`.trim());
  } finally {
    leaving.delete(game);
  }
}

/** Keeps the game, and lays the table out as it first was. */
export function startNextGroup(session: Session, game: Game): Promise<void> {
  const next = rematch(game.battle, freshSeed(), { then: diceSource.value });
  return replace(session, game, next, 'Ready for the next group.');
}

/** Keeps the game, and plays on from a point in its past with new dice. */
export function startBranch(session: Session, game: Game, cursor: number): Promise<void> {
  const next = branch(game.battle, cursor, freshSeed());
  return replace(session, game, next, `A new game from turn ${next.state.turn}.`);
}
