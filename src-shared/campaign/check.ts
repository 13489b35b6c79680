import {
  CAMPAIGN_LISTS,
  campaignSchema,
  type Campaign,
  type CampaignBattle,
  type Progress,
} from '../rules/schema/campaign';
import type { Scenario } from '../rules/schema/scenario';
import { joinRules, placeBeforeJoining } from '../rules/specialRules';
import {
  checkReferences,
  checkUniqueIds,
  impossible,
  repeats,
  under,
  valueAt,
  type Findings,
  type Path,
} from '../rules/validate/findings';
import { refusalOf } from '../rules/validate/problems';
import { checkRuleset } from '../rules/validate/ruleset';
import { checkScenario } from '../rules/validate/scenario';
import { checkWhole } from '../rules/validate/shape';
import { nameIn } from '../util/lists';
import { didYouMean } from '../util/nearest';
import { ok, type Result } from '../util/result';
import { quoted } from '../util/words';
import { RESULTS, isEnding, leadsBack, linkFor, reachedFrom, stopNow } from './road';
import { DEED_COUNTERS, battleRules, campRules, recoveryMoments, scenarioOf } from './rules';

function findingsOf(checked: Result<unknown>, placed: (path: Path) => Path): Findings {
  if (checked.ok) return [];
  return checked.problems.map(({ code, message, path = [] }) => ({
    code,
    message,
    path: placed(path),
  }));
}

function* checkRoads({ battles, endings }: Campaign): Findings {
  const stops = Object.entries({ battles, endings }).flatMap(([list, items]) =>
    items.map(({ id }, at) => ({ value: id, path: [list, at, 'id'] })),
  );
  for (const [{ value, path }] of repeats(stops)) {
    const message = `Another battle or ending already has the id ${quoted(value)}. Each needs its own.`;
    yield { code: 'duplicate-id', message, path };
  }
  const ids = stops.map(({ value }) => value);
  const reached = reachedFrom(battles, ids[0] ?? '');
  const isLinkLost = battles.some(({ next }) =>
    RESULTS.some((winner) => !ids.includes(linkFor(next, winner))),
  );
  for (const [at, { id, next }] of battles.entries()) {
    for (const winner of RESULTS) {
      const to = linkFor(next, winner);
      const path = ['battles', at, 'next', ...(winner === null ? ['drawn'] : ['won', winner])];
      if (!ids.includes(to)) {
        const message = `There is no battle or ending with the id ${quoted(to)}.${didYouMean(to, ids)}`;
        yield { code: 'unknown-id', message, path };
      } else if (leadsBack(battles, at, to)) {
        const message = `This road leads back to ${quoted(nameIn(battles, to))}, so it may never end. Link it to a later battle, or to an ending.`;
        yield { code: 'endless-road', message, path };
      }
    }
    if (!reached.has(id) && !isLinkLost) {
      const message =
        'No road leads here from the first battle. Link another battle to it, or remove it.';
      yield { code: 'unreached', message, path: ['battles', at] };
    }
  }
}

function* checkCarriedIn(campaign: Campaign, { units, absent }: CampaignBattle): Findings {
  const strangers = units
    .map(({ id }) => id)
    .filter((id) => !campaign.units.some((one) => one.id === id));
  for (const { id, name, side, type } of campaign.units) {
    const at = units.findIndex((one) => one.id === id);
    const placed = units[at];
    if (!placed) {
      const advice = didYouMean(id, strangers) || ' Give a unit that id, or list it as absent.';
      const message = `The campaign carries ${quoted(name)}, and no unit here has its id, ${quoted(id)}.${advice}`;
      if (!absent.includes(id)) yield { code: 'missing-unit', message, path: ['units'] };
      continue;
    }
    if (absent.includes(id))
      yield impossible(`${quoted(name)} is listed as absent, but is among the units.`, 'absent');
    if (placed.side !== side) {
      const message = `The campaign carries it for the other side, ${campaign.sides[side].name}.`;
      yield impossible(message, 'units', at, 'side');
    }
    const isKnown = campaign.ruleset.unitTypes.some((one) => one.id === type);
    if (placed.type !== type && isKnown) {
      const message = `The campaign carries it as ${quoted(type)}. It keeps one type throughout.`;
      yield impossible(message, 'units', at, 'type');
    }
    if (placed.party) yield impossible(NO_PARTIES, 'units', at, 'party');
  }
}

const NO_PARTIES = 'A campaign cannot carry a party. Save the party between fights instead.';

function* checkCarried(campaign: Campaign): Findings {
  yield* checkUniqueIds(campaign, { list: 'units', noun: 'unit' });
  const types = { list: 'ruleset.unitTypes', noun: 'unit type', usedAt: ['units.*.type'] };
  yield* checkReferences(campaign, types);
  const absent = { list: 'units', noun: 'carried unit', usedAt: ['battles.*.absent.*'] };
  yield* checkReferences(campaign, absent);
  for (const [at, { type }] of campaign.units.entries()) {
    if (campaign.ruleset.unitTypes.some(({ id, party }) => id === type && party))
      yield impossible(NO_PARTIES, 'units', at, 'type');
  }
  for (const [at, battle] of campaign.battles.entries())
    yield* under(['battles', at], checkCarriedIn(campaign, battle));
}

function* checkRules(campaign: Campaign): Findings {
  for (const [at, { id }] of (campaign.counters ?? []).entries()) {
    const message = `The campaign keeps ${quoted(id)} itself. Give this counter another id.`;
    if (DEED_COUNTERS.some((one) => one.id === id)) yield impossible(message, 'counters', at, 'id');
  }
  const camp = joinRules(campRules(campaign), { moments: recoveryMoments(campaign.recovery) });
  for (const rules of [camp, battleRules(campaign)]) {
    const checked = checkRuleset(rules);
    yield* findingsOf(checked, (path) => {
      const place = placeBeforeJoining(campaign, rules, ['ruleset', ...path]);
      const isRecovery = path[0] === 'moments' && !valueAt(campaign, place.slice(0, 3));
      return isRecovery ? ['recovery'] : place;
    });
    if (!checked.ok) return;
  }
}

/** A battle's scenario also holds the campaign's rules, which are no part of the battle. */
function placeIn(battle: CampaignBattle, scenario: Scenario, path: Path): Path {
  const [list, , ...rest] = path;
  if (list === 'ruleset') return [];
  const own = CAMPAIGN_LISTS.find((one) => one === list);
  if (!own) return path;
  const items: unknown[] = battle[own] ?? [];
  const at = items.indexOf(valueAt(scenario, path.slice(0, 2)));
  return at < 0 ? [] : [own, at, ...rest];
}

/** What is wrong between the parts of a campaign whose every field is sound. */
function* campaignFindings(campaign: Campaign): Findings {
  yield* checkRoads(campaign);
  yield* checkCarried(campaign);
  const ofRules = [...checkRules(campaign)];
  yield* ofRules;
  // Every battle would report a fault in the rules over again.
  if (ofRules.length > 0) return;
  for (const [at, battle] of campaign.battles.entries()) {
    const scenario = scenarioOf(campaign, battle);
    yield* findingsOf(checkScenario(scenario), (path) => [
      'battles',
      at,
      ...placeIn(battle, scenario, path),
    ]);
  }
}

/** Turns a draft into a campaign that can be played, or says all that is wrong with it. */
export function checkCampaign(draft: unknown): Result<Campaign> {
  const shaped = checkWhole(campaignSchema, draft);
  if (!shaped.ok) return shaped;
  return refusalOf(shaped.value, campaignFindings(shaped.value)) ?? ok(shaped.value);
}

/** What is wrong with the record that a saved battle keeps of its campaign. */
export function* progressFindings(progress: Progress): Findings {
  const { plan, fought, stage } = progress;
  const ofPlan = [...under(['plan'], campaignFindings(plan))];
  if (ofPlan.length > 0) return yield* ofPlan;
  for (const [at, { battle }] of fought.entries()) {
    const due = stopNow({ plan, fought: fought.slice(0, at) });
    if (due.id === battle && !isEnding(due)) continue;
    const message = `The road had come to ${quoted(due.name)}, and no battle ${quoted(battle)} was fought there.`;
    return yield* [impossible(message, 'fought', at, 'battle')];
  }
  if (stage === 'battle' && isEnding(stopNow(progress)))
    yield impossible('The campaign is over, so there is no battle to fight.', 'stage');
  const records = fought.flatMap((_, at) =>
    ['before', 'after'].map((when) => ['fought', at, when]),
  );
  const { markers } = campRules(plan);
  for (const path of [['fortunes'], ...records]) {
    const { units } = valueAt(progress, path) as Progress['fortunes'];
    for (const { id, name } of plan.units) {
      const stranger = units[id]?.markers.find((one) => !markers.some((it) => it.id === one));
      if (!units[id]) yield impossible(`It has no record of ${quoted(name)}.`, ...path, 'units');
      if (stranger)
        yield impossible(`There is no marker ${quoted(stranger)}.`, ...path, 'units', id);
    }
  }
}
