import { z } from 'zod';
import { under } from '../../model/checkDraft';
import { checkFieldedParties, memberFindings } from '../../model/checkParty';
import { refusalOf } from '../../model/checkReport';
import { readShape } from '../../model/checkShape';
import { id, whole } from '../../model/fields';
import {
  MOST_MEMBERS,
  type Member,
  hpLeft,
  memberSchema,
  partyIn,
  partySchema,
  savedPartySchema,
} from '../../model/party';
import { type Failure, fail, known } from '../../result';
import { quoted } from '../../text/words';
import { harmEvents } from '../effects';
import type { BattleEvent } from '../events';
import { secrecyOf } from '../overrule/events';
import { baselineAfter, startAfter } from '../overrule/strength';
import type { BattleView, Unit } from '../state';
import { isStanding, unitById } from '../units';

/** What a game master may do to a party at any time between rolls. None uses up an activation. */
export const partyActionSchema = z.discriminatedUnion('type', [
  /** Gives back up to so many HP and magic dice. A member who is down gets up again. */
  z.strictObject({
    type: z.literal('heal'),
    unit: id,
    member: id,
    hp: whole(0, 999),
    magicDice: whole(0, 99).optional(),
  }),
  /** Protection does not apply, and nothing rolls on. */
  z.strictObject({ type: z.literal('hurt'), unit: id, member: id, hp: whole(1, 999) }),
  z.strictObject({ type: z.literal('addMember'), unit: id, member: memberSchema }),
  /** The saved party takes the unit's place, with its name, its wounds and its spent dice. */
  z.strictObject({ type: z.literal('bringParty'), unit: id, party: savedPartySchema }),
]);
export type PartyAction = z.infer<typeof partyActionSchema>;

const TYPES = new Set<string>(partyActionSchema.options.map(({ shape }) => shape.type.value));

export function isPartyAction(action: { type: string }): action is PartyAction {
  return TYPES.has(action.type);
}

export function memberOf({ party }: Unit, member: string): Member | undefined {
  return party?.members.find((one) => one.id === member);
}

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

export function refusePartyAction(view: BattleView, action: PartyAction): Failure | null {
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

export function partyActionEvents(view: BattleView, action: PartyAction): BattleEvent[] {
  const unit = unitById(view, action.unit);
  if (action.type === 'addMember') {
    return [{ type: 'joined', unit: unit.id, member: memberSchema.parse(action.member) }];
  }
  if (action.type === 'bringParty') {
    const party = partySchema.parse(partyIn(action.party));
    return [{ type: 'partyBrought', unit: unit.id, name: action.party.name, party }];
  }
  const member = known(memberOf(unit, action.member), 'a member');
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
