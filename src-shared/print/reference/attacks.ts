import { procedureOf } from '../../battle/fighting/moments';
import { isProcedure } from '../../combat/mechanics';
import type { Attack } from '../../rules/schema/modifier';
import { ATTACK_RULES } from '../../rules/schema/unitType';
import { nameIn } from '../../util/lists';
import { listedNames, present, sentences } from '../../util/words';
import { entry, section, type Content } from '../layout/blocks';
import { combinedAttacks } from './together';
import { isRead, type Usage } from './usage';

function onTable({ ruleset, fought, types }: Usage, attack: Attack): string {
  const { use } = ATTACK_RULES[attack];
  const id = ruleset.combat[use];
  const method = fought.find((one) => one.id === id);
  if (!method) return 'Use the unit’s own table or procedure.';
  const hasOwn = types.some(({ tables }) => (tables[use] ?? id) !== id);
  return `Use the ${method.name} ${isProcedure(method) ? 'procedure' : 'table'}${hasOwn ? ', unless the unit has its own' : ''}.`;
}

function melee(usage: Usage): string {
  const { ruleset, modifiers } = usage;
  const { facing, advanceByChoice, stack } = ruleset.movement;
  const [square] = usage.grid.words;
  const aspects =
    modifiers.some(({ when }) => when.some(({ test }) => test === 'aspect')) ||
    ['flank', 'rear'].some((id) => isRead(usage, 'fact', id));
  return sentences(
    facing
      ? `Against ${stack > 1 ? 'one' : 'the'} enemy directly ahead.`
      : 'Against any adjacent enemy.',
    onTable(usage, 'melee'),
    facing &&
      aspects &&
      'It is a flank or rear attack only if the attacker started outside the target’s front arc.',
    facing &&
      `A defender that keeps its ${square} then turns to a surviving attacker, unless it already has an enemy directly ahead.`,
    ruleset.switches.advance &&
      `An attacker that has not fallen back ${advanceByChoice ? 'may choose to advance' : 'advances'} into a ${square} that the defender leaves${stack > 1 ? ' empty' : ''}, if it may enter it.`,
  );
}

function plannedFire(usage: Usage): string {
  const { ruleset, plans, offBoard } = usage;
  const rule = ruleset.plannedFire;
  const { facing, stack } = ruleset.movement;
  const [square] = usage.grid.words;
  const table = (id: string): string => nameIn(ruleset.tables, id);
  const shifted = usage.modifiers.some(({ pool }) => pool === 'fallOfShot');
  const origins = present([plans && 'the gun', offBoard && 'the firer’s edge']);
  return sentences(
    plans &&
      rule &&
      `A gun with the ${nameIn(ruleset.traits, rule.trait)} trait and no enemy ${facing ? 'directly ahead' : 'adjacent'} secretly notes a ${square} in ${facing ? 'its front arc and ' : ''}range, seen or not. The plot is void if the gun leaves its ${square} or is destroyed. It lands next turn.`,
    'All fire that is due lands together as the turn begins.',
    rule &&
      `Roll on ${table(rule.fallOfShot)} for each${shifted ? ', with its modifiers' : ''}, and on ${table(rule.deviation)} if it deviates: by one ${square}, as the firer sees it.`,
    rule && usage.grid.shape !== 'square' && 'Left or right is the further hex on that side.',
    `It strikes ${stack > 1 ? 'every unit there, friend or foe,' : 'friend or foe'} from the direction of ${origins.join(' or, from off the board, ')}.`,
    onTable(usage, 'plannedFire'),
  );
}

function rally({ ruleset, markers, moments, ralliesAsUsual }: Usage): string {
  const own = moments.filter(({ at }) => at === 'rally').map((one) => procedureOf(one, ruleset));
  const follow = `follow ${listedNames([...new Set(own)])}`;
  if (!ralliesAsUsual) return `With no enemy adjacent, ${follow}.`;
  const { die, rally: rule } = ruleset;
  const cleared = markers.filter(({ clears }) => clears === 'rally');
  const needs = rule.needs < die ? `${rule.needs} or more` : `${rule.needs}`;
  return `With no enemy adjacent, roll a d${die} for each point of Morale. Any die of ${needs} removes ${listedNames(cleared)}.${own.length > 0 ? ` Where it applies, ${follow} instead.` : ''}`;
}

export function attacksSection(usage: Usage): Content {
  const has = (attack: Attack): boolean => usage.attacks.includes(attack);
  const aimed = usage.ruleset.movement.facing
    ? 'The target must be in the front arc, in range and in sight. Not with an enemy directly ahead.'
    : 'The target must be in range and in sight. Not with an enemy adjacent.';
  const bombarding = has('shooting') ? 'As shooting, with the Bombard value and range.' : aimed;
  return section(
    usage.rallies ? 'Attacks and rallies' : 'Attacks',
    has('melee') && entry('Melee', melee(usage)),
    has('shooting') && entry('Shooting', sentences(aimed, onTable(usage, 'shooting'))),
    has('bombardment') &&
      entry('Bombardment', sentences(bombarding, onTable(usage, 'bombardment'))),
    combinedAttacks(usage),
    has('plannedFire') && entry('Planned fire', plannedFire(usage)),
    usage.rallies && entry('Rally', rally(usage)),
  );
}
