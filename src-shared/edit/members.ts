import type { Loose } from '../rules/schema/loose';
import { type Member, type Party, memberSchema, partySchema } from '../rules/schema/party';
import { memberFindings } from '../rules/validate/party';
import { checkWhole } from '../rules/validate/shape';
import type { Result } from '../util/result';
import { distinct } from './items';

export type MemberDraft = Loose<Member>;
export type PartyDraft = Loose<Party>;

const BLANK_MEMBER = memberSchema.parse({
  id: 'member',
  name: 'Fighter',
  hp: 4,
  attackBonus: 1,
  damage: ['1d6'],
});

export const BLANK_PARTY: Party = partySchema.parse({ members: [BLANK_MEMBER] });

/** Another like `model`, unhurt and numbered on from its fellows: Goblin 5 brings Goblin 6. */
export function nextMember(
  members: readonly MemberDraft[],
  model: MemberDraft = BLANK_MEMBER,
): MemberDraft {
  const [, stem = model.name, number] = /^(.*\S) (\d{1,6})$/.exec(model.name) ?? [];
  let count = Number(number ?? 1);
  let { name } = model;
  while (members.some((member) => member.name === name)) name = `${stem} ${++count}`;
  return distinct({ ...model, id: BLANK_MEMBER.id, wounds: 0, spent: 0 }, members, name);
}

export function checkMember(draft: MemberDraft): Result<Member> {
  return checkWhole(memberSchema, draft, memberFindings(draft));
}
