import { attackLimitOf, type AttackKind } from '../../rules/schema/movement';
import { ATTACK_ACTIONS } from '../../rules/schema/order';
import { ATTACK_MADE, ATTACK_RULES, type UnitType } from '../../rules/schema/unitType';
import { groupedBy } from '../../util/lists';
import { counted, listed, present, sentences } from '../../util/words';
import type { Usage } from './usage';

// How far a unit may move and still attack.

const VERBS: Record<AttackKind, string> = {
  shoot: 'shoot',
  melee: 'fight a melee',
  bombard: 'bombard',
};

/** The attacks in which a type differs from the ruleset, with its own limit. */
function ownLimits({ ruleset }: Usage, type: UnitType): [AttackKind, number][] {
  return ATTACK_ACTIONS.flatMap((kind): [AttackKind, number][] => {
    const limit = attackLimitOf(ruleset.movement, kind, type.attackLimits);
    const isAble = type[ATTACK_RULES[ATTACK_MADE[kind]].value] > 0;
    return isAble && limit !== attackLimitOf(ruleset.movement, kind) ? [[kind, limit]] : [];
  });
}

export function remarksOnLimits(usage: Usage, type: UnitType): string[] {
  return ownLimits(usage, type).map(([kind, limit]) =>
    limit === 0
      ? `cannot move and ${VERBS[kind]}`
      : `may move up to ${counted(limit, ...usage.grid.words)} and ${VERBS[kind]}`,
  );
}

/** What a unit may do when its turn comes, naming only what some unit can. */
export function describeActivation(usage: Usage): string {
  const { ruleset, attacks, plans, rallies, types, grid } = usage;
  const made = (Object.keys(VERBS) as AttackKind[]).filter((kind) =>
    attacks.includes(ATTACK_MADE[kind]),
  );
  const byLimit = groupedBy(made, (kind) => attackLimitOf(ruleset.movement, kind));
  const verbsAt = (limit: number): string[] => byLimit.get(limit)?.map((kind) => VERBS[kind]) ?? [];
  const free = verbsAt(Infinity);
  const standing = present([...verbsAt(0), plans && 'plan fire', rallies && 'rally']);
  const limits = [...byLimit.keys()].filter((limit) => limit > 0 && limit < Infinity);
  const own = types.flatMap((type) => ownLimits(usage, type));
  return sentences(
    free.length > 0
      ? `The unit may move, and may then ${listed(free, 'or')}.`
      : 'The unit may move.',
    ...limits
      .sort((a, b) => b - a)
      .map(
        (limit, at) =>
          `One that moves at most ${counted(limit, ...grid.words)} may ${free.length + at > 0 ? 'instead' : 'then'} ${listed(verbsAt(limit), 'or')}.`,
      ),
    standing.length > 0 && `One that does not move may instead ${listed(standing, 'or')}.`,
    own.length > 0 && 'A unit type’s own limit replaces these.',
    (limits.length > 0 || own.some(([, limit]) => limit > 0)) &&
      'For a limit, measure from where the move began to where it ends.',
  );
}
