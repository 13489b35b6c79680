import type { Army } from '../rules/schema/scenario';
import { STANDING_ORDER_WORDS } from '../rules/schema/standingOrder';
import { present } from '../util/words';

/** A side, or one of its commands. */
export type Briefed = Pick<Army, 'briefing' | 'standingOrder'>;

/** The author's words, and then any standing order on a line of its own. For a command, give its `army` too. */
export function briefingOf({ briefing, standingOrder }: Briefed, army?: Briefed): string {
  if (!standingOrder) return briefing;
  const { name, meaning } = STANDING_ORDER_WORDS[standingOrder];
  const overrides = (army?.standingOrder ?? standingOrder) !== standingOrder;
  const order = `Standing order${overrides ? ', in place of the army’s' : ''}: ${name}. ${meaning}`;
  return present([briefing.trim(), order]).join('\n');
}

/** Those of an army's commands that have anything to be told. */
export function commandBriefings(army: Army): { id: string; name: string; briefing: string }[] {
  return army.commands
    .map((command) => ({ ...command, briefing: briefingOf(command, army) }))
    .filter(({ briefing }) => briefing !== '');
}
