import { isProcedure, mechanicOf, type Method } from '../../combat/mechanics';
import type { MeleeReply } from '../../combat/procedure/schema';
import type { Passage } from '../../combat/views';
import { groupedBy } from '../../util/lists';
import { listedNames, sentences } from '../../util/words';
import {
  caption,
  entry,
  section,
  smallPrint,
  steps,
  together,
  type Block,
  type Content,
} from '../layout/blocks';
import { grid, type Column } from '../layout/grid';
import { SMALL } from '../layout/marks';
import { exampleBlock } from './example';
import { fightsOf, usesOf } from './fights';
import { neighboursKey } from './together';
import type { Usage } from './usage';

export function passageBlock(passage: Passage): Block {
  switch (passage.kind) {
    case 'steps':
      return together(steps(passage.steps), 100);
    case 'rule':
      return entry(passage.lead, passage.text);
    case 'note':
      return smallPrint(passage.text);
    case 'example':
      return exampleBlock(passage.title, passage.lines);
    case 'amounts': {
      const columns: Column[] = [
        { head: passage.heads[0], grows: true, size: SMALL },
        { head: passage.heads[1], align: 'right', face: 'bold' },
      ];
      return together(grid({ columns, rows: passage.rows, padding: 0.8 }));
    }
  }
}

/** The attacker's way of fighting decides whether the defender strikes back, and the defender uses its own. */
function meleeRule(methods: readonly Method[]): Block {
  const ways = groupedBy(methods, (method) => mechanicOf(method).reply(method));
  const hasSteps = methods.some(isProcedure);
  const own = methods.length > 1 ? `, ${hasSteps ? 'in its own way' : 'on its own table'}` : '';
  const strikes = `a defender with any Melee strikes back${own}`;
  if (ways.size === 1 && ways.has('none')) {
    const once = hasSteps ? 'These steps settle' : 'One roll settles';
    return entry('Melee', `${once} it for both sides: the defender does not strike back.`);
  }
  const rules: Record<MeleeReply, string> = {
    none: 'that one roll settles it for both sides.',
    after: `apply the attacker’s results first. Then, if both units stand and neither must fall back, ${strikes}.`,
    simultaneous: `${strikes}. Roll both ways before applying either result.`,
  };
  const cases = (['none', 'after', 'simultaneous'] as const)
    .filter((reply) => ways.has(reply))
    .map((reply, at, { length }) => {
      const which = `If the attacker rolls on ${listedNames(ways.get(reply) ?? [], 'or')},`;
      return `${length === 1 ? 'In melee,' : at === length - 1 ? 'Otherwise' : which} ${rules[reply]}`;
    });
  const swapped =
    (ways.size > 1 || hasSteps) && 'In its own roll, the defender counts as the attacker.';
  return entry('Striking back', sentences(...cases, swapped));
}

/** One procedure for each way of rolling that is in use, and one for each further roll. The first so many have `examples`. */
export function procedureSection(usage: Usage, examples = Infinity): Content {
  const { ruleset, fought, further, methods } = usage;
  const told = (alike: readonly [Method, ...Method[]], hasExample: boolean): Block[] =>
    mechanicOf(alike[0])
      .rulebook.procedure(alike, ruleset, fightsOf(usage, alike))
      .filter(({ kind }) => hasExample || kind !== 'example')
      .map(passageBlock);
  const ways = groupedBy(fought, (method) => {
    const { kind, rulebook } = mechanicOf(method);
    return JSON.stringify([kind, rulebook.variant(method)]);
  });
  const blocks = [...ways.values()].map((alike, at) => {
    const [first] = alike;
    const isLastForMelee = alike.some((one) => one === methods.melee.at(-1));
    return [
      isProcedure(first)
        ? caption(
            [{ bold: first.name }, usesOf(usage, first) && `, for ${usesOf(usage, first)}`],
            4,
          )
        : ways.size > 1 && caption([{ bold: `On ${listedNames(alike)}` }]),
      told(alike, at < examples),
      isLastForMelee && meleeRule(methods.melee),
    ];
  });
  const isTest = (id: string): boolean =>
    usage.moments.some((one) => one.procedure === id && one.for === 'unit');
  const rolls = further
    .filter(({ id }) => !isTest(id))
    .map((procedure) => [
      caption([{ bold: `Roll on ${procedure.name}` }, ', with that unit as the target']),
      fought.some(
        ({ id }) => id === procedure.id && ruleset.procedures.some((one) => one.id === id),
      )
        ? smallPrint('Follow its steps above.')
        : told([procedure], false),
    ]);
  return section('Combat', blocks, rolls, usage.modifiers.length === 0 && neighboursKey(usage));
}
