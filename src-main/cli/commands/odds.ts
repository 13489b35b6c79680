import { groupsOdds } from '#shared/combat/groups/odds';
import type { GroupsOdds } from '#shared/combat/groups/pools';
import { harmOf, targetsOf } from '#shared/combat/groups/rows';
import { describeHarm } from '#shared/rules/schema/effect';
import type { GroupsTable } from '#shared/rules/schema/table';
import { poolLimit } from '#shared/util/limits';
import { type Result, fail, failAll, ok } from '#shared/util/result';
import { plainForm, quoted, roundPercent } from '#shared/util/words';
import { print, refuse } from '../output';
import { type PoolOptions, readGroupsTable } from './groupsTable';
import type { TableInRules } from './readTable';

interface PoolOdds extends GroupsOdds {
  attack: number;
  defence: number;
  exact: boolean;
}

/** `6`, or every size in a range such as `1-12`. */
function parseSizes(text: string, faces: number, option: string): Result<number[]> {
  const [, first, last = first] = /^(\d+)(?: ?(?:-|\.\.) ?(\d+))?$/.exec(plainForm(text)) ?? [];
  const [least, most] = [Number(first), Number(last)];
  if (!(least <= most)) {
    return fail(
      'bad-option',
      `${quoted(text)} is not a number of dice, or a rising range such as 1-12.`,
      option,
    );
  }
  if (most > poolLimit(faces)) {
    return fail(
      'limit',
      `That is ${last} dice. The limit for a d${faces} is ${poolLimit(faces)}.`,
      option,
    );
  }
  return ok(Array.from({ length: most - least + 1 }, (_, at) => least + at));
}

function describeChance(probability: number): string {
  return probability < 0.00005 ? '<0.01%' : roundPercent(probability, 2);
}

function describePool(pool: PoolOdds, { table, die, markers }: TableInRules<GroupsTable>): string {
  const method = pool.exact ? 'exact' : `simulated, to within ${describeChance(pool.margin)}`;
  const width = Math.max(...pool.outcomes.map(({ targets }) => targets.join(' ').length));
  const lines = pool.outcomes.map(({ targets, probability }) => {
    const harm = describeHarm(harmOf(table, targets), markers);
    return `${describeChance(probability).padStart(9)}  ${(targets.join(' ') || '–').padEnd(width)}  ${harm}`;
  });
  return [
    `${table.name}: ${pool.attack}d${die} against ${pool.defence}d${die} (${method})`,
    ...lines,
  ].join('\n');
}

export async function odds(options: PoolOptions): Promise<void> {
  const rules = await readGroupsTable(options);
  if (!rules) return;
  const faces = rules.die;
  const attacks = parseSizes(options.attack, faces, '--attack');
  const defences = parseSizes(options.defence ?? '0', faces, '--defence');
  if (!attacks.ok || !defences.ok) {
    return refuse(
      failAll([attacks, defences].flatMap((sizes) => (sizes.ok ? [] : sizes.problems))),
    );
  }
  const targets = targetsOf(rules.table);
  const row = (attack: number): PoolOdds[] =>
    defences.value.map((defence) => {
      // A simulation is paid for pool by pool, so a long range gets the short one.
      const effort = attacks.value.length * defences.value.length > 4 ? 'quick' : 'full';
      const { outcomes, margin } = groupsOdds(targets, { faces, attack, defence }, 'full', effort);
      return { attack, defence, exact: margin === 0, margin, outcomes };
    });
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  const pools = attacks.value.toReversed().map(row).reverse().flat();
  print({ pools }, options, () => pools.map((pool) => describePool(pool, rules)).join('\n\n'));
}
