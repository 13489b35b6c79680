import { mechanicOf } from '../../combat/mechanics';
import { fightScope, inputNamed } from '../../rules/formulas/inputs';
import { namesIn, parseFormula } from '../../rules/formulas/parse';
import type { Condition } from '../../rules/schema/modifier';
import { allowsSharing } from '../../rules/schema/movement';
import type { Ruleset } from '../../rules/schema/ruleset';
import { NEIGHBOUR_COUNTS } from '../../rules/schema/values';
import { memoize } from '../../util/memoize';

/** Which rules about other units a ruleset uses. The computer spends no thought on the rest. */
export interface RulesInPlay {
  /** Friends may stand on one square. */
  shares: boolean;
  /** Who stands with or beside a unit changes its odds, by a count of them or by joining it. */
  supports: boolean;
  combines: boolean;
  /** It can be worth a unit's whole activation to stand in the way of an enemy's fall-back. */
  cutsOff: boolean;
  /** A fight can be judged only on a table where everyone has been moved into place. */
  needsWholeTable: boolean;
}

function readsNeighbours(ruleset: Ruleset): boolean {
  const isCount = (input: { id: string } | null): boolean =>
    input !== null && input.id in NEIGHBOUR_COUNTS;
  const tests = (condition: Condition): boolean => {
    if (condition.test !== 'formula') return condition.test === 'neighbours';
    const { formula } = parseFormula(condition.formula, fightScope(ruleset));
    return !!formula && namesIn(formula).some(({ text }) => isCount(inputNamed(ruleset, text)));
  };
  return (
    ruleset.modifiers.some(({ when }) => when.some(tests)) ||
    [...ruleset.tables, ...ruleset.procedures].some((method) =>
      mechanicOf(method).reads(method, ruleset).some(isCount),
    )
  );
}

export const rulesInPlay = memoize((ruleset: Ruleset): RulesInPlay => {
  const { joins, combine, zoneBlocks, fallBack } = ruleset.movement;
  const { penalty } = ruleset.switches.blocked;
  const shares = allowsSharing(ruleset.movement);
  const supports = joins !== null || readsNeighbours(ruleset);
  const cutsOff = penalty === 'effect' || (zoneBlocks && penalty !== 'nothing');
  return {
    shares,
    supports,
    combines: combine.length > 0,
    cutsOff,
    needsWholeTable: shares || supports || cutsOff || zoneBlocks || fallBack !== 'away',
  };
});
