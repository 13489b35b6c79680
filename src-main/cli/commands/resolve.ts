import type { GroupsBreakdown } from '#shared/combat/breakdown';
import { resolveDice } from '#shared/combat/groups/mechanic';
import { parseDice, refuseRoll } from '#shared/dice/typed';
import { describeHarm } from '#shared/rules/schema/effect';
import { type Result, failAll } from '#shared/util/result';
import { print, refuse } from '../output';
import { type PoolOptions, readGroupsTable } from './groupsTable';

function parseRoll(text: string, faces: number, place: string): Result<number[]> {
  const dice = parseDice(text, faces);
  const checked = (dice.ok && refuseRoll(dice.value, 0, faces)) || dice;
  return checked.ok ? checked : failAll(checked.problems.map((problem) => ({ ...problem, place })));
}

function describeBreakdown(working: GroupsBreakdown, result: string): string {
  const line = (label: string, text: string): string => `${label.padEnd(11)}${text || 'none'}`;
  const earns = (target: number): string | undefined =>
    working.rows.find((row) => row.target === target)?.text;
  return [
    line('Attack', working.attack.join(' ')),
    line('Defence', working.defence.join(' ')),
    line('Cancelled', working.cancelled.join(' ')),
    ...working.groups.map(({ target, dice }) =>
      line(`Target ${target}`, `${dice.join(' ')}: ${earns(target)}`),
    ),
    line('Unused', working.unused.join(' ')),
    line('Result', result),
  ].join('\n');
}

export async function resolve(options: PoolOptions): Promise<void> {
  const rules = await readGroupsTable(options);
  if (!rules) return;
  const attack = parseRoll(options.attack, rules.die, '--attack');
  const defence = parseRoll(options.defence ?? '', rules.die, '--defence');
  if (!attack.ok || !defence.ok) {
    return refuse(failAll([attack, defence].flatMap((roll) => (roll.ok ? [] : roll.problems))));
  }
  const { working, target: harm } = resolveDice(rules.table, attack.value, defence.value, rules);
  const { cancelled, groups, unused } = working;
  const effects = {
    spLoss: harm.spLoss,
    disordered: harm.markers.includes('disordered'),
    retire: harm.fallBack?.kind === 'retire',
    retreat: harm.fallBack?.kind === 'retreat',
  };
  const text = describeHarm(harm, rules.markers);
  print({ cancelled, groups, unused, effects, harm, text }, options, () =>
    describeBreakdown(working, text),
  );
}
