import type { Situation } from '#shared/battle/state/state';
import type { Question } from '#shared/dice/requests';
import type { Side } from '#shared/rules/schema/side';

/** The question of which card to play from a secret hand, if a person is being asked it. */
export function handAskedFor({ owed, seats }: Situation): (Question & { secretOf: Side }) | null {
  if (owed?.kind !== 'question' || owed.secretOf === undefined || seats[owed.secretOf]) return null;
  return { ...owed, secretOf: owed.secretOf };
}

/** At a shared screen, the cards lie face down until their player peeks. */
export function isHandHidden(view: Situation): boolean {
  const asked = handAskedFor(view);
  return asked !== null && asked.hand === undefined;
}
