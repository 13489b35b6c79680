import { RULESETS, SCENARIOS } from '#shared/files/shipped';
import { quickBattle, rulesForQuickBattles } from '#shared/generate/quickBattle';
import { GRIDS, type GridName } from '#shared/grid/square';
import { BEST_PLAYER, type Contender } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import { matchOf, type Playtest, type PlaytestSubject } from '#shared/playtest/playtest';
import { describeVerdict } from '#shared/present/narration/verdicts';
import { COMPUTERS, TEMPERAMENTS, hasTemperament } from '#shared/rules/schema/seat';
import { SEQUENCE_KINDS, rulesWithSequence, withSequence } from '#shared/rules/schema/sequence';
import { assertDefined, fail, ok, type Result } from '#shared/util/result';
import { counted, folded, listed, quoted } from '#shared/util/words';
import { randomInt } from 'node:crypto';
import { writeUserFile } from '../../storage/userFiles';
import { print, refuse, type OutputOptions } from '../output';
import { parseWhole } from './numbers';
import { readDocument, refuseUnknown } from './sources';

/** What `play` and `playtest` have in common. */
export interface MatchOptions extends OutputOptions {
  seed?: string;
  players?: string;
  quick?: boolean;
  grid?: string;
  sequence?: string;
}

async function findSubject(idOrFile: string): Promise<Result<PlaytestSubject>> {
  const scenario = SCENARIOS.find(idOrFile);
  if (scenario) return ok({ scenario });
  const ruleset = RULESETS.find(idOrFile);
  if (ruleset) return ok({ ruleset });
  const unknown = refuseUnknown(idOrFile, 'scenario', SCENARIOS.ids);
  if (unknown) {
    const { CAMPAIGNS } = await import('#shared/files/shippedCampaigns');
    const advice = 'This is a campaign, not a scenario. The "campaign" command plays one.';
    return CAMPAIGNS.ids.includes(idOrFile) ? fail('wrong-kind', advice) : unknown;
  }
  const parsed = await readDocument(idOrFile, ['scenario', 'ruleset']);
  if (!parsed.ok) return parsed;
  const { document } = parsed.value;
  return ok(
    document.kind === 'scenario' ? { scenario: document.scenario } : { ruleset: document.ruleset },
  );
}

/**
 * One quick battle is made here, so that rules which can raise no army fail before any worker
 * starts.
 */
function adapted(
  subject: PlaytestSubject,
  quick: boolean,
  chosen?: GridName,
): Result<PlaytestSubject> {
  if ('scenario' in subject && !quick) {
    const cause = 'A scenario has its own grid. Add --quick for quick battles under its rules.';
    return chosen ? fail('bad-option', cause, '--grid') : ok(subject);
  }
  const ruleset = 'ruleset' in subject ? subject.ruleset : rulesForQuickBattles(subject.scenario);
  const grid = chosen ?? ('scenario' in subject ? subject.scenario.board.grid : undefined);
  const trial = quickBattle(ruleset, 0, grid);
  return trial.ok ? ok({ ruleset, grid }) : trial;
}

function oneOf<T extends string>(
  choices: readonly T[],
  text: string,
  noun: string,
  option: string,
): Result<T> {
  const choice = choices.find((one) => folded(one) === folded(text));
  if (choice) return ok(choice);
  const message = `There is no ${noun} ${quoted(text.trim())}. Choose ${listed(choices, 'or')}.`;
  return fail('bad-option', message, option);
}

/** `recruit`, or `veteran:rash`. */
function parseContender(text: string): Result<Contender> {
  const [name = '', ...rest] = text.split(':');
  const player = oneOf(COMPUTERS, name, 'player', '--players');
  if (!player.ok) return player;
  if (rest.length === 0) return ok({ ...BEST_PLAYER, player: player.value });
  if (!hasTemperament(player.value)) {
    return fail('bad-option', 'Only the veteran and the marshal have a temperament.', '--players');
  }
  const temperament = oneOf(TEMPERAMENTS, rest.join(':'), 'temperament', '--players');
  return temperament.ok
    ? ok({ player: player.value, temperament: temperament.value })
    : temperament;
}

export function parsePlayers(text: string = BEST_PLAYER.player): Result<Playtest['players']> {
  const [first, second = first, third] = text.split(',').map(parseContender);
  if (!first || !second || third) {
    return fail('bad-option', 'Name one player for each of the two sides.', '--players');
  }
  if (!first.ok) return first;
  return second.ok ? ok([first.value, second.value]) : second;
}

function resequenced(subject: PlaytestSubject, text: string | undefined): Result<PlaytestSubject> {
  if (text === undefined) return ok(subject);
  const kind = oneOf(SEQUENCE_KINDS, text, 'turn sequence', '--sequence');
  if (!kind.ok) return kind;
  if ('scenario' in subject) return ok({ scenario: withSequence(subject.scenario, kind.value) });
  return ok({ ...subject, ruleset: rulesWithSequence(subject.ruleset, kind.value) });
}

/** `null` once it has said what is wrong. */
export async function readMatch(
  idOrFile: string,
  options: MatchOptions,
): Promise<Omit<Playtest, 'games'> | null> {
  const seed = parseWhole(options.seed ?? String(randomInt(1_000_000)), '--seed');
  const players = parsePlayers(options.players);
  const grid =
    options.grid === undefined ? ok(undefined) : oneOf(GRIDS, options.grid, 'grid', '--grid');
  for (const option of [seed, players, grid]) if (!option.ok) refuse(option);
  if (!seed.ok || !players.ok || !grid.ok) return null;
  const found = await findSubject(idOrFile);
  const usable = found.ok ? adapted(found.value, options.quick ?? false, grid.value) : found;
  const subject = usable.ok ? resequenced(usable.value, options.sequence) : usable;
  if (subject.ok) return { subject: subject.value, players: players.value, seed: seed.value };
  refuse(subject, usable.ok ? undefined : idOrFile);
  return null;
}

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
    const { makeDocument } = await import('#shared/files/document');
    const text = makeDocument({ kind: 'battle', battle: assertDefined(battle, 'the log') });
    const saved = text.ok ? await writeUserFile(options.save, text.value) : text;
    if (!saved.ok) return refuse(saved, options.save);
  }

  const { winner, reason, why } = verdict;
  const { name, sides } = state.setting;
  const outcome = winner === null ? 'A draw.' : `${sides[winner].name} won.`;
  print({ winner, turns: state.turn, combats, reason, why, seed }, options, () =>
    [
      `${name}, seed ${seed}, ${counted(state.turn, 'turn')}`,
      `${outcome} ${describeVerdict(state, verdict)}`,
      `Combats: ${combats.shooting} shooting, ${combats.melee} melee, ${combats.artillery} artillery.`,
      ...(options.save === undefined ? [] : [`Saved to ${options.save}`]),
    ].join('\n'),
  );
}
