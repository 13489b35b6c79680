import { makeDocument } from '#shared/files/document';
import { playBattle } from '#shared/playtest/playBattle';
import { matchOf } from '#shared/playtest/playtest';
import { describeVerdict } from '#shared/present/narration/narrate';
import { assertDefined } from '#shared/util/result';
import { counted } from '#shared/util/words';
import { writeUserFile } from '../../storage/write';
import { print, refuse } from '../output';
import { type MatchOptions, readMatch } from './matchOptions';

export interface PlayOptions extends MatchOptions {
  save?: string;
}

export async function play(idOrFile: string, options: PlayOptions): Promise<void> {
  const chosen = await readMatch(idOrFile, options);
  if (!chosen) return;
  const { subject, players, seed } = chosen;
  const { verdict, state, combats, battle } = playBattle({
    ...matchOf(subject, players, seed),
    keepLog: options.save !== undefined,
  });
  if (options.save !== undefined) {
    const text = makeDocument({ kind: 'battle', battle: assertDefined(battle, 'the log') });
    const saved = text.ok ? await writeUserFile(options.save, text.value) : text;
    if (!saved.ok) return refuse(saved, options.save);
  }

  const { winner, reason } = verdict;
  const { name, sides } = state.setting;
  const outcome = winner === null ? 'A draw.' : `${sides[winner].name} won.`;
  print({ winner, turns: state.turn, combats, reason, seed }, options, () =>
    [
      `${name}, seed ${seed}, ${counted(state.turn, 'turn')}`,
      `${outcome} ${describeVerdict(state, verdict)}`,
      `Combats: ${combats.shooting} shooting, ${combats.melee} melee, ${combats.artillery} artillery.`,
      ...(options.save === undefined ? [] : [`Saved to ${options.save}`]),
    ].join('\n'),
  );
}
