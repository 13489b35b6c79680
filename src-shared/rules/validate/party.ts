import { z } from 'zod';
import type { Result } from '../../util/result';
import { counted } from '../../util/words';
import { type SavedParty, partyHp, partySchema, savedPartySchema } from '../schema/party';
import {
  type Findings,
  checkDice,
  checkEach,
  checkUniqueIds,
  fieldsAt,
  under,
  validField,
  valueAt,
} from './findings';
import { checkWhole } from './shape';

export function* memberFindings(draft: unknown): Findings {
  yield* checkDice(draft, 'damage.*');
  const count = (field: string): number | undefined => validField(draft, field, z.int().min(0));
  const [hp = Infinity, wounds = 0] = [count('hp'), count('wounds')];
  if (wounds > hp) {
    const message = `That is ${counted(wounds, 'wound')}, but the member has only ${hp} HP.`;
    yield { code: 'bad-value', message, path: ['wounds'] };
  }
  const dice = valueAt(draft, ['magicDice']) === undefined ? 0 : (count('magicDice') ?? Infinity);
  const spent = count('spent') ?? 0;
  if (spent > dice) {
    const message = `That is ${spent} spent, of ${counted(dice, 'magic die', 'magic dice')}.`;
    yield { code: 'bad-value', message, path: ['spent'] };
  }
}

export function* partyFindings(draft: unknown): Findings {
  yield* checkUniqueIds(draft, { list: 'members', noun: 'member' });
  yield* checkEach(draft, 'members.*', memberFindings);
}

/** The parties at a pattern, each of which is about to take the field. */
export function* checkFieldedParties(draft: unknown, pattern: string): Findings {
  for (const { value, path } of fieldsAt(draft, pattern)) {
    yield* under(path, partyFindings(value));
    const party = partySchema.safeParse(value).data;
    if (!party || partyHp(party) !== 0) continue;
    yield { code: 'party-down', message: 'Every member is down. Heal one first.', path };
  }
}

export function checkParty(draft: unknown): Result<SavedParty> {
  return checkWhole(savedPartySchema, draft, partyFindings(draft));
}
