// The edits to a campaign that touch more than one field. Each changes its draft in place.
import { underRules } from '../edit/fitRules';
import type { Campaign } from '../rules/schema/campaign';
import type { Placement, Scenario } from '../rules/schema/scenario';
import type { Side } from '../rules/schema/side';
import { assertDefined } from '../util/result';
import type { BattleDraft, CampaignDraft } from './draft';
import { RESULTS, linkFor } from './road';

function freeId(wanted: string, taken: readonly { id: string }[]): string {
  let id = wanted;
  for (let n = 2; taken.some((one) => one.id === id); n++) id = `${wanted.slice(0, 70)}-${n}`;
  return id;
}

/** The first ending that a result would deserve. */
function endingFor({ endings }: Pick<CampaignDraft, 'endings'>, winner: Side | null): string {
  return assertDefined(endings.find((one) => one.winner === winner) ?? endings[0], 'an ending').id;
}

function toEndings(draft: Pick<CampaignDraft, 'endings'>): BattleDraft['next'] {
  return { won: [endingFor(draft, 0), endingFor(draft, 1)], drawn: endingFor(draft, null) };
}

function relink({ next }: BattleDraft, to: (link: string, winner: Side | null) => string): void {
  next.won = [to(next.won[0], 0), to(next.won[1], 1)];
  next.drawn = to(next.drawn, null);
}

/** Makes one of a battle's units the carried one or, with `null`, leaves that out of the battle. */
export function assign(
  draft: CampaignDraft,
  battle: BattleDraft,
  id: string,
  placed: string | null,
): void {
  const carried = assertDefined(
    draft.units.find((one) => one.id === id),
    'a carried unit',
  );
  const chosen = battle.units.find((one) => one.id === placed);
  const before = battle.units.find((one) => one.id === id);
  if (before && before !== chosen) before.id = freeId(id, [...battle.units, ...draft.units]);
  // It may have stood for another carried unit, which is now left out.
  const ousted = draft.units.find((one) => one.id === placed && one.id !== id);
  if (chosen)
    Object.assign(chosen, { id, name: carried.name.trim() || chosen.name, type: carried.type });
  battle.absent = [
    ...battle.absent.filter((one) => one !== id),
    ...(chosen ? [] : [id]),
    ...(ousted ? [ousted.id] : []),
  ];
}

/** Finds a carried unit in a battle by its id or its name. */
function seek(
  draft: CampaignDraft,
  battle: BattleDraft,
  unit: CampaignDraft['units'][number],
): void {
  const alike = battle.units.filter(
    ({ side, type, party }) => side === unit.side && type === unit.type && !party,
  );
  const isFree = ({ id }: Placement): boolean => !draft.units.some((one) => one.id === id);
  const found =
    alike.find(({ id }) => id === unit.id) ??
    alike.find((one) => one.name === unit.name && isFree(one));
  assign(draft, battle, unit.id, found?.id ?? null);
}

export function carry(draft: CampaignDraft, { id, name, side, type }: Placement): void {
  const unit = { id, name, side, type };
  draft.units.push(unit);
  for (const battle of draft.battles) seek(draft, battle, unit);
}

/** It stays in its battles, as a unit that starts each afresh. */
export function stopCarrying(draft: CampaignDraft, id: string): void {
  draft.units = draft.units.filter((one) => one.id !== id);
  for (const battle of draft.battles) battle.absent = battle.absent.filter((one) => one !== id);
}

/** A scenario, fitted to the campaign's rules. They gain any unit type or terrain that they lack. */
export interface Fitted {
  battle: Omit<BattleDraft, 'next' | 'absent'>;
  ruleset: Campaign['ruleset'];
}

export function fitToCampaign(draft: CampaignDraft, scenario: Scenario): Fitted {
  const { ruleset, ...battle } = underRules(scenario, draft.ruleset).scenario;
  // Its units are about to be matched with the carried ones, and the scenario must not change.
  const units = battle.units.map((unit) => ({ ...unit }));
  return { battle: { ...battle, units, lesson: null }, ruleset };
}

function settle(draft: CampaignDraft, at: number, battle: BattleDraft, { ruleset }: Fitted): void {
  draft.ruleset = ruleset;
  draft.battles[at] = battle;
  for (const unit of draft.units) seek(draft, battle, unit);
}

/** It comes between the last battle and any endings that that one led to. */
export function addBattle(draft: CampaignDraft, fitted: Fitted): void {
  const id = freeId(fitted.battle.id, [...draft.battles, ...draft.endings]);
  const last = assertDefined(draft.battles.at(-1), 'a battle');
  const isEnd = (link: string): boolean => draft.endings.some((one) => one.id === link);
  const battle = { ...fitted.battle, id, next: { ...last.next }, absent: [] };
  relink(battle, (link, winner) => (isEnd(link) ? link : endingFor(draft, winner)));
  relink(last, (link) => (isEnd(link) ? id : link));
  settle(draft, draft.battles.length, battle, fitted);
}

export function replaceBattle(draft: CampaignDraft, at: number, fitted: Fitted): void {
  const { id, next } = assertDefined(draft.battles[at], 'a battle');
  settle(draft, at, { ...fitted.battle, id, next, absent: [] }, fitted);
}

/** The roads that led to it go on to wherever it led for the same result. */
export function removeBattle(draft: CampaignDraft, at: number): void {
  const gone = assertDefined(draft.battles.splice(at, 1)[0], 'a battle');
  const onward = (winner: Side | null): string => {
    const link = linkFor(gone.next, winner);
    return link === gone.id ? endingFor(draft, winner) : link;
  };
  for (const battle of draft.battles)
    relink(battle, (link, winner) => (link === gone.id ? onward(winner) : link));
}

export function addEnding(draft: CampaignDraft): void {
  const id = freeId('ending', [...draft.battles, ...draft.endings]);
  draft.endings.push({ id, name: 'New ending', winner: null, text: '' });
}

export function removeEnding(draft: CampaignDraft, at: number): void {
  const gone = assertDefined(draft.endings.splice(at, 1)[0], 'an ending');
  for (const battle of draft.battles)
    relink(battle, (link, winner) => (link === gone.id ? endingFor(draft, winner) : link));
}

/** A campaign of one battle that carries all its units, and borrows its recovery from `example`. */
export function campaignFrom(scenario: Scenario, example: Campaign): CampaignDraft {
  const { ruleset, ...battle } = scenario;
  const sides: CampaignDraft['sides'] = [
    { name: battle.sides[0].name },
    { name: battle.sides[1].name },
  ];
  const endings = RESULTS.map((winner) => ({
    id: freeId(winner === null ? 'stalemate' : `victory-${winner + 1}`, [battle]),
    name: winner === null ? 'Stalemate' : `Victory for ${sides[winner].name}`.slice(0, 200),
    winner,
    text: '',
  }));
  const isParty = ({ party, type }: Placement): boolean =>
    Boolean(party ?? ruleset.unitTypes.find(({ id }) => id === type)?.party);
  const { recovery, cadre, procedures, counters, markers, modifiers } = example;
  return {
    id: 'my-campaign',
    name: 'New campaign',
    summary: '',
    notes: '',
    sides,
    units: battle.units
      .filter((unit) => !isParty(unit))
      .map(({ id, name, side, type }) => ({ id, name, side, type })),
    ...{ recovery, cadre, procedures, counters, markers, modifiers },
    battles: [{ ...battle, lesson: null, next: toEndings({ endings }), absent: [] }],
    endings,
    ruleset,
  };
}
