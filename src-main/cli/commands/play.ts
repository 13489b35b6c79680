import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import { describeVerdict } from '#shared/battle/narrate';
import { makeDocument } from '#shared/files/document';
import { wrongKind } from '#shared/files/envelope';
import { shippedScenarios } from '#shared/files/shipped';
import type { Scenario } from '#shared/model/scenario';
import { playBattle } from '#shared/opponent/playBattle';
import type { Player } from '#shared/opponent/player';
import { BEST_PLAYER, PLAYERS, isPlayerName } from '#shared/opponent/players';
import { type Result, fail, known, ok } from '#shared/result';
import { didYouMean } from '#shared/text/nearest';
import { counted, listed, quoted } from '#shared/text/words';
import { writeUserFile } from '../../storage/write';
import { type OutputOptions, print, refuse } from '../output';
import { readDocument } from './read-document';

export interface PlayOptions extends OutputOptions {
  seed?: string;
  players?: string;
  save?: string;
}

async function findScenario(idOrFile: string): Promise<Result<Scenario>> {
  const shipped = shippedScenarios().find(({ id }) => id === idOrFile);
  if (shipped) return ok(shipped);
  if (!/[./\\]/.test(idOrFile) && !existsSync(idOrFile)) {
    const ids = shippedScenarios().map(({ id }) => id);
    const advice = didYouMean(idOrFile, ids) || ` The shipped ones are ${listed(ids)}.`;
    return fail('missing', `There is no such scenario or file.${advice}`);
  }
  const parsed = await readDocument(idOrFile);
  if (!parsed.ok) return parsed;
  const { document } = parsed.value;
  return document.kind === 'scenario'
    ? ok(document.scenario)
    : wrongKind(document.kind, 'scenario');
}

function parsePlayers(text: string = BEST_PLAYER): Result<[Player, Player]> {
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  const stranger = names.find((name): boolean => !isPlayerName(name));
  if (stranger !== undefined) {
    const choices = listed(Object.keys(PLAYERS), 'or');
    return fail(
      'bad-option',
      `There is no player ${quoted(stranger)}. Choose ${choices}.`,
      '--players',
    );
  }
  const [first, second = first, third] = names.filter(isPlayerName).map((name) => PLAYERS[name]);
  if (first && second && !third) return ok([first, second]);
  return fail('bad-option', 'Name one player for each of the two sides.', '--players');
}

function parseSeed(text: string = String(randomInt(1_000_000))): Result<number> {
  if (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return ok(Number(text));
  return fail('bad-option', `${quoted(text)} is not a whole number of up to 15 digits.`, '--seed');
}

export async function play(idOrFile: string, options: PlayOptions): Promise<void> {
  const [seed, players] = [parseSeed(options.seed), parsePlayers(options.players)];
  if (!seed.ok) return refuse(seed);
  if (!players.ok) return refuse(players);
  const scenario = await findScenario(idOrFile);
  if (!scenario.ok) return refuse(scenario, idOrFile);

  const { verdict, state, combats, battle } = playBattle({
    scenario: scenario.value,
    seed: seed.value,
    players: players.value,
    keepLog: options.save !== undefined,
  });
  if (options.save !== undefined) {
    const text = makeDocument({ kind: 'battle', battle: known(battle, 'the log') });
    const saved = text.ok ? await writeUserFile(options.save, text.value) : text;
    if (!saved.ok) return refuse(saved, options.save);
  }

  const { winner, reason } = verdict;
  const outcome = winner === null ? 'A draw.' : `${scenario.value.sides[winner].name} won.`;
  print({ winner, turns: state.turn, combats, reason, seed: seed.value }, options, () =>
    [
      `${scenario.value.name}, seed ${seed.value}, ${counted(state.turn, 'turn')}`,
      `${outcome} ${describeVerdict(state, verdict)}`,
      `Combats: ${combats.shooting} shooting, ${combats.melee} melee, ${combats.artillery} artillery.`,
      ...(options.save === undefined ? [] : [`Saved to ${options.save}`]),
    ].join('\n'),
  );
}
