import { evenItUp, GAMES_RANGE, USUAL_GAMES, type Advice } from '#shared/balance/evenItUp';
import { changedScenario } from '#shared/balance/ladder';
import { describeAdvice, LESSON_DROPPED } from '#shared/balance/words';
import { makeDocument } from '#shared/files/document';
import { describeInterval, type Rate } from '#shared/playtest/figures';
import type { Scenario } from '#shared/rules/schema/scenario';
import { fail } from '#shared/util/result';
import { counted, present, roundPercent, sentences } from '#shared/util/words';
import { refuseFolderOf, writeUserFile } from '../../storage/userFiles';
import { aligned, print, refuse } from '../output';
import { parseWhole } from './numbers';
import { readMatch, type MatchOptions } from './play';
import { parseWorkers, withHands } from './workers';

export interface BalanceOptions extends Pick<MatchOptions, 'seed' | 'players' | 'json'> {
  games?: string;
  workers?: string;
  output?: string;
}

function tableOf({ asItStands, suggestions }: Advice, { sides }: Scenario): string {
  const row = ({ rate, games }: Advice['asItStands'], text: string): string[] => [
    roundPercent(rate.share),
    describeInterval(rate),
    String(games),
    text,
  ];
  return aligned(
    [
      [`${sides[0].name} wins`, '95% sure', 'Battles', 'Change'],
      row(asItStands, 'None'),
      ...suggestions.map((one) => row(one, one.change.text)),
    ],
    (column) => column < 3,
  );
}

function jsonOf({ outcome, asItStands, suggestions, games }: Advice, seed: number): object {
  const interval = ({ low, high }: Rate): object => ({ low, high });
  return {
    share: asItStands.decided > 0 ? asItStands.rate.share : null,
    ...interval(asItStands.rate),
    outcome,
    suggestions: suggestions.map(({ change, rate, games: played }) => ({
      change: change.text,
      kind: change.kind,
      ...rate,
      games: played,
    })),
    games,
    seed,
  };
}

export async function balance(idOrFile: string, options: BalanceOptions): Promise<void> {
  const games = parseWhole(options.games ?? String(USUAL_GAMES), '--games', GAMES_RANGE);
  if (!games.ok) return refuse(games);
  const workers = parseWorkers(options.workers);
  if (!workers.ok) return refuse(workers);
  const chosen = await readMatch(idOrFile, options);
  if (!chosen) return;
  const { subject, seed } = chosen;
  if (!('scenario' in subject)) {
    const cause = 'This is a ruleset, which has no armies to even up. Name a scenario.';
    return refuse(fail('wrong-kind', cause), idOrFile);
  }
  const { output } = options;
  const noFolder = output !== undefined && (await refuseFolderOf(output));
  if (noFolder) return refuse(noFolder, output);

  const { scenario } = subject;
  const job = { ...chosen, subject, games: games.value };
  const advice = await withHands(job, workers.value, (hands, showProgress) =>
    evenItUp(job, hands, ({ played }) => showProgress(played)),
  );
  const [best] = advice.suggestions;
  let savedNote = '';
  if (output !== undefined) {
    const evened = best ? changedScenario(scenario, best.change) : scenario;
    const text = makeDocument({ kind: 'scenario', scenario: evened });
    const saved = text.ok ? await writeUserFile(output, text.value) : text;
    // The findings took minutes, so people are shown them even if they cannot be saved.
    if (!saved.ok) refuse(saved, output);
    else if (!best) savedNote = `Saved unchanged to ${output}`;
    else
      savedNote = sentences(
        scenario.lesson && LESSON_DROPPED,
        `Saved with the first change to ${output}`,
      );
    if (!saved.ok && options.json) return;
  }
  print(jsonOf(advice, seed), options, () =>
    present([
      `${scenario.name}: ${counted(advice.games, 'battle')} from seed ${seed}\n${describeAdvice(advice, scenario)}`,
      best && tableOf(advice, scenario),
      savedNote,
    ]).join('\n\n'),
  );
}
