// The story of a whole campaign, from its record.
import { setUp } from '../battle/engine/setUp';
import type { BattleState } from '../battle/state/state';
import { viewFor } from '../battle/view';
import type {
  CampaignChapter,
  CampaignReport,
  CampaignResult,
  CampaignRoll,
} from '../present/report/campaign';
import type { Campaign, Carried, Fortunes, Fought } from '../rules/schema/campaign';
import { SIDES, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { byId, sum } from '../util/lists';
import { memoize } from '../util/memoize';
import { counted, sentences } from '../util/words';
import { isCamp } from './camp';
import { fielded, fortuneOf } from './fortunes';
import { fortunesNow, progressOf } from './march';
import { describeResult, isEnding, stopNow } from './road';
import { describeChange, describeStrength, honoursOf } from './roll';

/** One for each side, with a row for each of these units. */
function rollsOf(
  plan: Campaign,
  units: readonly Carried[],
  heads: readonly string[],
  cellsOf: (unit: Carried) => string[],
  noteOf: (side: Side) => string,
): CampaignRoll[] {
  return SIDES.map((side) => ({
    side,
    name: plan.sides[side].name,
    note: noteOf(side),
    heads,
    rows: units
      .filter((unit) => unit.side === side)
      .map((unit) => ({ unit: unit.id, name: unit.name, cells: cellsOf(unit) })),
  }));
}

function resultOf(plan: Campaign, winner: Side | null, text: string): CampaignResult {
  return { winner, headline: describeResult(plan.sides, winner), text };
}

/** `rested` is how the units left the camp after it. */
function chapterOf(plan: Campaign, fought: Fought, rested: Fortunes): CampaignChapter {
  const { winner, turns, outcome, losses, turningPoints, before, after } = fought;
  const battle = byId(plan.battles, fought.battle);
  const told = { title: battle.name, result: resultOf(plan, winner, outcome) };
  if (turns === 0) return { ...told, length: 'Not fought', fighting: null };
  const { word } = strengthOf(plan.ruleset);
  const rolls = rollsOf(
    plan,
    plan.units.filter((unit) => fortuneOf(before, unit).sp > 0),
    ['Battle', 'Camp'],
    (unit) => [
      unit.id in fought.inflicted
        ? describeChange(plan, before, after, unit) || 'Unhurt'
        : 'Absent',
      describeChange(plan, after, rested, unit) || '–',
    ],
    (side) => `Lost ${losses[side].lost} of ${losses[side].of} ${word}.`,
  );
  // The battle is over, so it has no secrets left.
  const opening = viewFor('host', setUp(fielded(plan, battle, before), 0));
  const fighting = { summary: battle.summary, opening, turningPoints, rolls };
  return { ...told, length: counted(turns, 'turn'), fighting };
}

/** From any battle or camp of a campaign. A battle that is under way is left out. */
export const campaignReportOf = memoize((state: BattleState): CampaignReport => {
  const progress = progressOf(state);
  const { plan, fought } = progress;
  const now = isCamp(state) ? fortunesNow(state) : progress.fortunes;
  const stop = stopNow(progress);
  const { word } = strengthOf(plan.ruleset);
  const record = (side: Side): string => {
    const wins = fought.filter(({ winner }) => winner === side).length;
    const lost = sum(fought.map(({ losses }) => losses[side].lost));
    return `Won ${wins} of ${counted(fought.length, 'battle')}, and lost ${lost} ${word}.`;
  };
  const cells = (unit: Carried): string[] => [
    describeStrength(plan, now, unit),
    `${sum(fought.map(({ inflicted }) => inflicted[unit.id] ?? 0))} ${word}`,
    honoursOf(plan, now, unit).join(', ') || '–',
  ];
  return {
    title: plan.name,
    summary: plan.summary,
    result: isEnding(stop)
      ? resultOf(plan, stop.winner, sentences(`${stop.name}.`, stop.text))
      : { winner: null, headline: 'Under way', text: `The road has come to ${stop.name}.` },
    chapters: fought.map((one, at) => chapterOf(plan, one, fought[at + 1]?.before ?? now)),
    rolls: rollsOf(plan, plan.units, ['Strength', 'Inflicted', 'Honours'], cells, record),
    end: viewFor('public', state),
  };
});
