import type { GroupsOdds } from '#shared/combat/groups/grouping';
import { groupsOdds } from '#shared/combat/groups/odds';
import { effectsEarned, targetsOf, type GroupsTable } from '#shared/combat/groups/table';
import type { GroupsBreakdown } from '#shared/combat/groups/working';
import { parseDice, refuseRoll } from '#shared/dice/typed';
import { describeEffects } from '#shared/rules/schema/describeEffects';
import { LIMITS, poolLimit } from '#shared/util/limits';
import { fail, failAll, ok, type Result } from '#shared/util/result';
import { quoted } from '#shared/util/words';
import { describeChance, print, refuse } from '../output';
import { numbersIn, parseRange, parseWhole } from './numbers';
import type { TableInRules, TableOptions } from './readTable';

// The commands for a cancel-and-group table: `resolve` and `odds`. Only `resolve` needs the code
// that runs procedures, so it loads that itself.

export interface PoolOptions extends TableOptions {
  attack: string;
  defence?: string;
  die?: string;
}

type GroupsRules = TableInRules<GroupsTable>;

/** With the die and the cumulative rows that the options ask for. */
function asAsked(rules: GroupsRules, options: PoolOptions): Result<GroupsRules> {
  const { table, die } = rules;
  const faces =
    options.die === undefined
      ? ok(die)
      : parseWhole(options.die.replace(/^d/i, ''), '--die', [2, LIMITS.groupsFaces]);
  if (!faces.ok) return faces;
  return ok({
    ...rules,
    table: options.cumulative ? { ...table, cumulative: true } : table,
    die: faces.value,
  });
}

function parseRoll(text: string, faces: number, place: string): Result<number[]> {
  const dice = parseDice(text, faces);
  const checked = (dice.ok && refuseRoll(dice.value, 0, faces)) || dice;
  return checked.ok ? checked : failAll(checked.problems.map((problem) => ({ ...problem, place })));
}

async function describeBreakdown(working: GroupsBreakdown, result: string): Promise<string> {
  const { earnedBy } = await import('#shared/combat/groups/working');
  const line = (label: string, text: string): string => `${label.padEnd(11)}${text || 'none'}`;
  return [
    line('Attack', working.attack.join(' ')),
    line('Defence', working.defence.join(' ')),
    line('Cancelled', working.cancelled.join(' ')),
    ...working.groups.map(({ target, dice }) =>
      line(`Target ${target}`, `${dice.join(' ')}: ${earnedBy(working, target)}`),
    ),
    line('Unused', working.unused.join(' ')),
    line('Result', result),
  ].join('\n');
}

export async function resolve(found: GroupsRules, options: PoolOptions): Promise<void> {
  const { resolveDice } = await import('#shared/combat/groups/resolve');
  const asked = asAsked(found, options);
  if (!asked.ok) return refuse(asked);
  const rules = asked.value;
  const attack = parseRoll(options.attack, rules.die, '--attack');
  const defence = parseRoll(options.defence ?? '', rules.die, '--defence');
  if (!attack.ok || !defence.ok) {
    return refuse(failAll([attack, defence].flatMap((roll) => (roll.ok ? [] : roll.problems))));
  }
  const {
    working,
    target: harm,
    result: text,
  } = resolveDice(rules.table, attack.value, defence.value, rules);
  const { cancelled, groups, unused } = working;
  const effects = {
    spLoss: harm.spLoss,
    disordered: harm.markers.includes('disordered'),
    retire: harm.fallBack?.kind === 'retire',
    retreat: harm.fallBack?.kind === 'retreat',
  };
  const breakdown = await describeBreakdown(working, text);
  print({ cancelled, groups, unused, effects, harm, text }, options, () => breakdown);
}

interface PoolOdds extends GroupsOdds {
  attack: number;
  defence: number;
  exact: boolean;
}

/** `6`, or every size in a range such as `1-12`. */
function parseSizes(text: string, faces: number, option: string): Result<number[]> {
  const range = parseRange(text);
  if (!range) {
    return fail(
      'bad-option',
      `${quoted(text)} is not a number of dice, or a rising range such as 1-12.`,
      option,
    );
  }
  if (range.most > poolLimit(faces)) {
    return fail(
      'limit',
      `That is ${range.last} dice. The limit for a d${faces} is ${poolLimit(faces)}.`,
      option,
    );
  }
  return ok(numbersIn(range));
}

function describePool(pool: PoolOdds, rules: GroupsRules): string {
  const { table, die } = rules;
  const method = pool.exact ? 'exact' : `simulated, to within ${describeChance(pool.margin)}`;
  const width = Math.max(...pool.outcomes.map(({ targets }) => targets.join(' ').length));
  const lines = pool.outcomes.map(({ targets, probability }) => {
    const harm = describeEffects(effectsEarned(table, targets), rules);
    return `${describeChance(probability).padStart(9)}  ${(targets.join(' ') || '–').padEnd(width)}  ${harm}`;
  });
  return [
    `${table.name}: ${pool.attack}d${die} against ${pool.defence}d${die} (${method})`,
    ...lines,
  ].join('\n');
}

export function odds(found: GroupsRules, options: PoolOptions): void {
  const asked = asAsked(found, options);
  if (!asked.ok) return refuse(asked);
  const rules = asked.value;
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
      // Each pool needs its own simulation, so a long range gets quick ones.
      const effort = attacks.value.length * defences.value.length > 4 ? 'quick' : 'full';
      const { outcomes, margin } = groupsOdds(targets, { faces, attack, defence }, 'full', effort);
      return { attack, defence, exact: margin === 0, margin, outcomes };
    });
  // The largest pool goes first, because what is counted for it serves all the smaller ones.
  const pools = attacks.value.toReversed().map(row).reverse().flat();
  print({ pools }, options, () => pools.map((pool) => describePool(pool, rules)).join('\n\n'));
}
