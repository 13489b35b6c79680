import type { Battle } from '#shared/battle/history/history';
import { isCamp, makeCamp } from '#shared/campaign/camp';
import { progressOf } from '#shared/campaign/march';
import { isOver, playCampaign } from '#shared/campaign/play';
import { describeResult, isEnding, stopNow } from '#shared/campaign/road';
import { describeStrength, honoursOf } from '#shared/campaign/roll';
import { CAMPAIGNS } from '#shared/files/shippedCampaigns';
import { hasBoard } from '#shared/battle/battlefield/battlefields';
import type { Progress } from '#shared/rules/schema/campaign';
import { SIDES } from '#shared/rules/schema/side';
import { nameIn } from '#shared/util/lists';
import { assertDefined, fail, ok, type Result } from '#shared/util/result';
import { counted, folded, sentences } from '#shared/util/words';
import { randomInt } from 'node:crypto';
import { writeUserFile } from '../../storage/userFiles';
import { print, refuse, type OutputOptions } from '../output';
import { parseWhole } from './numbers';
import { parsePlayers } from './play';
import { readDocument, refuseUnknown } from './sources';

export interface CampaignOptions extends OutputOptions {
  seed?: string;
  players?: string;
  save?: string;
}

/** The first camp of a campaign, or wherever a saved one had got to. */
async function findStart(idOrFile: string, seed: number): Promise<Result<Battle>> {
  const shipped = CAMPAIGNS.find(folded(idOrFile));
  if (shipped) return ok(makeCamp(shipped, [], seed));
  const parsed =
    refuseUnknown(idOrFile, 'campaign', CAMPAIGNS.ids) ??
    (await readDocument(idOrFile, ['campaign', 'battle']));
  if (!parsed.ok) return parsed;
  const { document } = parsed.value;
  if (document.kind === 'campaign') return ok(makeCamp(document.campaign, [], seed));
  const { state } = document.battle;
  if (!state.campaign) return fail('wrong-kind', 'This battle is no part of a campaign.');
  if (hasBoard(state) || isCamp(state) || state.verdict) return ok(document.battle);
  return fail('wrong-kind', 'Its battle is on a real table, where the computer cannot play.');
}

function describeRoll({ plan, fortunes }: Progress): string[] {
  const width = Math.max(...plan.units.map(({ name }) => name.length));
  return SIDES.flatMap((side) => [
    plan.sides[side].name,
    ...plan.units
      .filter((unit) => unit.side === side)
      .map((unit) => {
        const facts = [describeStrength(plan, fortunes, unit), ...honoursOf(plan, fortunes, unit)];
        return `  ${unit.name.padEnd(width)}  ${facts.join(', ')}`;
      }),
  ]);
}

export async function campaign(idOrFile: string, options: CampaignOptions): Promise<void> {
  const seed = parseWhole(options.seed ?? String(randomInt(1_000_000)), '--seed');
  const players = parsePlayers(options.players);
  for (const option of [seed, players]) if (!option.ok) refuse(option);
  if (!seed.ok || !players.ok) return;
  const start = await findStart(idOrFile, seed.value);
  if (!start.ok) return refuse(start, idOrFile);
  const battle = playCampaign(start.value, players.value, seed.value);
  if (options.save !== undefined) {
    const { makeDocument } = await import('#shared/files/document');
    const text = makeDocument({ kind: 'battle', battle });
    const saved = text.ok ? await writeUserFile(options.save, text.value) : text;
    if (!saved.ok) return refuse(saved, options.save);
  }

  const progress = progressOf(battle.state);
  const { plan, fought } = progress;
  const stop = stopNow(progress);
  const ending = assertDefined(isEnding(stop) ? stop : null, 'an ending');
  const battles = fought.map(({ battle: scenario, winner, turns }) => ({
    scenario,
    winner,
    turns,
  }));
  print({ winner: ending.winner, battles, ending: ending.id, seed: seed.value }, options, () =>
    [
      isOver(start.value) ? `${plan.name} was over already` : `${plan.name}, seed ${seed.value}`,
      ...fought.map(({ battle: id, winner, turns, outcome }, at) => {
        const length = turns > 0 ? `, ${counted(turns, 'turn')}` : '';
        return `${at + 1}. ${nameIn(plan.battles, id)}${length}. ${describeResult(plan.sides, winner)}. ${outcome}`;
      }),
      '',
      sentences(`${ending.name}. ${describeResult(plan.sides, ending.winner)}.`, ending.text),
      '',
      ...describeRoll(progress),
      ...(options.save === undefined ? [] : ['', `Saved to ${options.save}`]),
    ].join('\n'),
  );
}
