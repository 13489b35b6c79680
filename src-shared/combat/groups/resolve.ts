import { describeEffects } from '../../rules/schema/describeEffects';
import { NO_HARM } from '../../rules/schema/effect';
import { fallingOn } from '../cells';
import type { CombatRules, Picks, Resolution } from '../mechanic';
import { cancelFaces, pipsOf } from '../procedure/faces';
import type { Run } from '../procedure/resolve';
import { runEffects } from '../procedure/strikes';
import { describeOutcome, tellSequels } from '../procedure/tell';
import { groupDice } from './bestGroups';
import { effectsEarned, harmOf, rowsInWords, targetsOf, type GroupsTable } from './table';
import type { GroupsBreakdown } from './working';

// A groups table's own working and result, from dice that are given or from a run of its steps.

type GroupedDice = Pick<GroupsBreakdown, 'attack' | 'defence' | 'cancelled' | 'groups' | 'unused'>;

const NO_DICE: GroupedDice = { attack: [], defence: [], cancelled: [], groups: [], unused: [] };

/** With no `run`, any further rolls are named in the result, and are left to the reader. */
function resolutionOf(
  table: GroupsTable,
  dice: GroupedDice,
  rules: CombatRules,
  run?: Run,
): Resolution<GroupsBreakdown> {
  const earned = dice.groups.map(({ target }) => target);
  const rows = rowsInWords(table, rules);
  const sequels = run && tellSequels(run.story, rules);
  const { target, striker } = run?.outcome ?? { target: harmOf(table, earned), striker: NO_HARM };
  return {
    target,
    striker,
    score: earned[0] ?? 0,
    working: { mechanic: 'groups', table: table.name, faces: rules.die, ...dice, rows, ...sequels },
    result: run
      ? describeOutcome(run.outcome, rules)
      : describeEffects(effectsEarned(table, earned), rules),
  };
}

/** For a run of `cancelAndGroupSteps`. */
export function groupsResolution(
  table: GroupsTable,
  rules: CombatRules,
  run: Run,
): Resolution<GroupsBreakdown> {
  const dice = { ...NO_DICE };
  for (const one of run.story.filter(({ slots }) => slots === run.slots)) {
    if (one.did === 'roll')
      dice[one.step.by === 'attacker' ? 'attack' : 'defence'] = one.dice?.map(pipsOf) ?? [];
    if (one.did === 'cancel') dice.cancelled = one.cancelled.map(pipsOf);
    if (one.did === 'group') Object.assign(dice, one.grouping);
  }
  return resolutionOf(table, dice, rules, run);
}

/** Cancels and groups dice that are already rolled. */
export function resolveDice(
  table: GroupsTable,
  attack: number[],
  defence: number[],
  rules: CombatRules,
): Resolution<GroupsBreakdown> {
  const { cancelled, ours } = cancelFaces(attack, defence);
  const grouping = groupDice(ours, targetsOf(table));
  return resolutionOf(table, { attack, defence, cancelled, ...grouping }, rules);
}

/** One row is picked for each group, from the rows listed lowest first. */
export const groupsPicks: Picks<GroupsTable, GroupsBreakdown> = {
  several: true,
  hint: 'One row for each group.',
  results: (table, names) =>
    rowsInWords(table, names)
      .map(({ target, text }) => `${text} (${target}+)`)
      .reverse(),
  *resolve(table, places, strike, rules) {
    const targets = targetsOf(table).reverse();
    const earned = places.flatMap((place) => targets[place] ?? []).sort((a, b) => b - a);
    const groups = earned.map((target) => ({ target, dice: [] }));
    const run = yield* runEffects(
      fallingOn('defender', effectsEarned(table, earned)),
      strike,
      rules,
    );
    return resolutionOf(table, { ...NO_DICE, groups }, rules, run);
  },
};
