import { mechanicOf } from '../combat/mechanics';
import { groupedBy } from '../util/lists';
import type { Problem } from '../util/result';
import { listed, quoted } from '../util/words';
import { inputsInConditions } from './conditions';
import { ATTACKER_ATTACK, type Fact } from './formulas/inputs';
import type { Condition } from './schema/modifier';
import { costToEnter, type Ruleset } from './schema/ruleset';
import { ATTACK_MADE, ATTACK_RULES } from './schema/unitType';

// Rules of movement that leave some other part of a ruleset with nothing to do.

/** The modifiers and procedures that read one of some facts, or have a condition that `needs` one. */
function readersOf(
  rules: Ruleset,
  facts: readonly Fact[],
  needs: (condition: Condition) => boolean = () => false,
): string[] {
  const isRead = ({ kind, id }: { kind: string; id: string }): boolean =>
    kind === 'fact' && facts.some((fact) => fact === id);
  const isTested = (one: Condition): boolean =>
    needs(one) || (one.test === 'neighbours' && facts.includes(one.count));
  const modifiers = rules.modifiers.filter(
    (one) => one.when.some(isTested) || inputsInConditions(one, rules).some(isRead),
  );
  const procedures = rules.procedures.filter((one) =>
    mechanicOf(one).reads(one, rules).some(isRead),
  );
  const names = [...modifiers.map(({ label }) => label), ...procedures.map(({ name }) => name)];
  return [...new Set(names)].map(quoted);
}

function idle(field: string, message: string): Problem {
  return { code: 'idle-rule', message, path: ['movement', field] };
}

function facingWarnings(rules: Ruleset): Problem[] {
  if (rules.movement.facing) return [];
  const readers = readersOf(
    rules,
    ['flank', 'rear', 'friendsBehind'],
    (one) => one.test === 'aspect' && one.arcs.includes('front') === one.not,
  );
  const message = `With no facing, no unit has a flank or a rear, or friends behind it, for ${listed(readers, 'or')} to find.`;
  return readers.length > 0 ? [idle('facing', message)] : [];
}

function sharingWarnings(rules: Ruleset): Problem[] {
  const { stack, joins } = rules.movement;
  if (joins !== null) {
    const isBorne = rules.unitTypes.some(({ traits }) => traits.includes(joins));
    return isBorne ? [] : [idle('joins', 'No unit type has this trait, so none can join a unit.')];
  }
  const readers = stack === 1 ? readersOf(rules, ['friendsWith']) : [];
  const message = `A square holds one unit, so it has no friends for ${listed(readers, 'or')} to count.`;
  return readers.length > 0 ? [idle('stack', message)] : [];
}

/** Those who join an attack add to `attacker.attack`, and to nothing else. */
function combiningWarnings(rules: Ruleset): Problem[] {
  const uses = rules.movement.combine.map((kind) => ATTACK_RULES[ATTACK_MADE[kind]].use);
  const used = [rules.combat, ...rules.unitTypes.map(({ tables }) => tables)].flatMap((methods) =>
    uses.map((use) => methods[use]),
  );
  return rules.procedures
    .filter(({ id }) => used.includes(id))
    .filter(
      (one) =>
        !mechanicOf(one)
          .reads(one, rules)
          .some(({ key }) => key === ATTACKER_ATTACK.key),
    )
    .map(({ name }) =>
      idle(
        'combine',
        `${quoted(name)} does not read attacker.attack, so units that join an attack add nothing to it.`,
      ),
    );
}

/** Each is given at the cost that the unit types would pay. */
function costWarnings({ terrain, unitTypes }: Ruleset): Problem[] {
  return terrain.flatMap((ground, index) => {
    const short = unitTypes.filter(({ move, traits }) => {
      const cost = costToEnter(ground, traits);
      return move > 0 && cost < Infinity && cost > move + ground.roadBonus;
    });
    const byTrait = groupedBy(short, ({ traits }) =>
      traits.find((id) => ground.costFor?.[id] === costToEnter(ground, traits)),
    );
    return [...byTrait].map(([trait, types]) => {
      const names = types.map(({ name }) => name);
      const who = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
      return {
        code: 'too-costly',
        message: `This is more than the whole Move of ${listed(who)}, which can never move in.`,
        path: ['terrain', index, ...(trait === undefined ? ['cost'] : ['costFor', trait])],
      };
    });
  });
}

export function movementWarnings(rules: Ruleset): Problem[] {
  return [facingWarnings, sharingWarnings, combiningWarnings, costWarnings].flatMap((check) =>
    check(rules),
  );
}
