import { hasBars } from '../../battle/sequences/bars';
import type { Appraisal } from './appraisal';
import type { Doctrine } from './doctrine';

// Where orders are few and a single loss counts for much, neither army wants to be the first to step
// into the other's reach. The one that would lose by waiting has to, and in good time.

/** By these shares of the battle, its patience begins to wear and has gone. */
const WEARS = 0.2;
const GONE = 0.5;
/** What is then left of its fear of the reply, and how many times keener it is to close. */
const FEAR_LEFT = 0.1;
const KEENER = 2;

type Standoff = Pick<Appraisal, 'view' | 'stakes' | 'friends' | 'gapAt'>;

function isQuiet(appraisal: Standoff): boolean {
  return appraisal.friends.every(({ cell, role }) =>
    role.attacks.every(({ kind, range }) => kind === 'bombard' || range < appraisal.gapAt(cell)),
  );
}

/** The doctrine of a side that may be tiring of a stand-off. */
export function withPatience(appraisal: Standoff, doctrine: Doctrine): Doctrine {
  const { view, stakes } = appraisal;
  const isDirected = hasBars(view) || view.ruleset.moments.length > 0;
  if (!isDirected || !stakes.behind || stakes.clock <= WEARS || !isQuiet(appraisal))
    return doctrine;
  const worn = Math.min(1, (stakes.clock - WEARS) / (GONE - WEARS));
  return {
    ...doctrine,
    reply: doctrine.reply * FEAR_LEFT ** worn,
    advance: doctrine.advance * KEENER ** worn,
  };
}
