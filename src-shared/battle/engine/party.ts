import {
  MOST_MEMBERS,
  type Member,
  type SavedParty,
  hpLeft,
  memberSchema,
  partyIn,
  partySchema,
} from '../../rules/schema/party';
import type { Scenario } from '../../rules/schema/scenario';
import { under } from '../../rules/validate/findings';
import { checkFieldedParties, memberFindings } from '../../rules/validate/party';
import { refusalOf } from '../../rules/validate/problems';
import { readShape } from '../../rules/validate/shape';
import { type Failure, type Result, assertDefined, fail, ok } from '../../util/result';
import { quoted } from '../../util/words';
import { harmEvents } from '../fighting/effects';
import { type PartyAction, partyActionSchema } from '../state/actions';
import { type BattleEvent, secrecyOf } from '../state/events';
import type { Situation, Unit } from '../state/state';
import { isStanding, memberOf, unitById } from '../state/units';
import { baselineAfter, startAfter } from './strength';

function regained(
  member: Member,
  { hp, magicDice = 0 }: { hp: number; magicDice?: number },
): {
  hp: number;
  magicDice: number;
} {
  return { hp: Math.min(hp, member.wounds), magicDice: Math.min(magicDice, member.spent) };
}

function objection(unit: Unit, action: PartyAction): string | null {
  if (!isStanding(unit)) return 'It has left the field.';
  if (action.type === 'bringParty') return null;
  if (!unit.party) return 'It has no members. Bring in a party first.';
  if (action.type === 'addMember') {
    const twin = memberOf(unit, action.member.id);
    if (twin) return `${twin.name} already has the id ${quoted(twin.id)}.`;
    const isFull = unit.party.members.length >= MOST_MEMBERS;
    return isFull ? `It is full. The limit is ${MOST_MEMBERS} members.` : null;
  }
  const member = memberOf(unit, action.member);
  if (!member) return `It has no member ${quoted(action.member)}.`;
  if (action.type === 'hurt') {
    if (hpLeft(member) === 0) return `${member.name} is down already.`;
    const isFatal = Math.min(action.hp, hpLeft(member)) === unit.sp;
    return isFatal && unit.arrival ? 'It has yet to come on. To keep it off, remove it.' : null;
  }
  const { hp, magicDice } = regained(member, action);
  return hp + magicDice === 0 ? `That would give ${member.name} nothing back.` : null;
}

export function refusePartyAction(view: Situation, action: PartyAction): Failure | null {
  const { findings } = readShape(partyActionSchema, action);
  const draft = action.type === 'bringParty' ? { party: partyIn(action.party) } : {};
  const misshapen = refusalOf(
    action,
    findings,
    action.type === 'addMember' ? under(['member'], memberFindings(action.member)) : [],
    checkFieldedParties(draft, 'party'),
  );
  if (misshapen) return misshapen;
  const unit = view.units[action.unit];
  if (!unit) return fail('illegal', `There is no unit ${quoted(action.unit)}.`);
  const cause = objection(unit, action);
  return cause === null ? null : fail('illegal', cause, unit.name);
}

export function partyActionEvents(view: Situation, action: PartyAction): BattleEvent[] {
  const unit = unitById(view, action.unit);
  if (action.type === 'addMember') {
    return [{ type: 'joined', unit: unit.id, member: memberSchema.parse(action.member) }];
  }
  if (action.type === 'bringParty') {
    const party = partySchema.parse(partyIn(action.party));
    return [{ type: 'partyBrought', unit: unit.id, name: action.party.name, party }];
  }
  const member = assertDefined(memberOf(unit, action.member), 'a member');
  if (action.type === 'heal') {
    const who = { unit: unit.id, member: member.id, name: member.name };
    const gains = regained(member, action);
    return [
      { type: 'healed', ...who, ...gains, baseline: baselineAfter(unit, unit.sp + gains.hp) },
    ];
  }
  const hp = Math.min(action.hp, hpLeft(member));
  const events = harmEvents(unit, hp, [], [{ member: member.id, hp }]);
  const startSp = startAfter(unit, unit.sp - hp);
  if (startSp === unit.startSp) return events;
  const correction = { changes: { startSp }, baseline: baselineAfter(unit, unit.sp - hp, startSp) };
  return [
    ...events,
    { type: 'amended', unit: unit.id, ...correction, ...secrecyOf(view, unit.id) },
  ];
}

/** The unit's party as it stands, to be saved; `null` for a unit with no members. */
export function savedPartyOf({ name, party }: Unit): SavedParty | null {
  return party ? { name, notes: '', ...party } : null;
}

/** The scenario with a saved party in one unit's place, wounds, spent dice and all. */
export function withParty(scenario: Scenario, unit: string, saved: SavedParty): Result<Scenario> {
  if (!scenario.units.some(({ id }) => id === unit)) {
    return fail('unknown-id', `There is no unit ${quoted(unit)}.`);
  }
  const brought = { name: saved.name, party: partyIn(saved) };
  const units = scenario.units.map((one) => (one.id === unit ? { ...one, ...brought } : one));
  return refusalOf(brought, checkFieldedParties(brought, 'party')) ?? ok({ ...scenario, units });
}
