// What a real table is asked, when the rules need something that only it knows.
import { ask, askWhether, type Rolling } from '../../../dice/roll';
import { gridOf } from '../../../grid/grid';
import type { StatedFacts } from '../../../rules/schema/order';
import { methodFor } from '../../../rules/schema/ruleset';
import { SIDES } from '../../../rules/schema/side';
import { NEIGHBOUR_COUNTS } from '../../../rules/schema/values';
import { count, groupedBy } from '../../../util/lists';
import { contextOf, type FightContext } from '../../fighting/context';
import { describeLanding } from '../../fighting/fallOfShot';
import type { Landing, Plot, Situation, Unit } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { gunOf, isPresent, sideName, typeOf } from '../../state/units';
import { factsOf } from './facts';
import { isWorthAsking, needsOfBlows, valuesNeeded, type Needs } from './needs';
import { isPossible, offersFor, toggled, withValue, type Offer } from './offers';

/** It is not asked where no modifier depends on the answer. */
export function* askObserved(
  view: Situation,
  plot: Plot,
  { name, unit }: FightContext,
): Rolling<boolean> {
  const matters = view.ruleset.modifiers.some(({ when }) =>
    when.some(({ test }) => test === 'observed'),
  );
  const fire = unit ? `Fire from ${name}` : name;
  const question = `${fire} lands on ${plot.square}. Can any unit of ${sideName(view, plot.side)} see it?`;
  return matters && (yield* askWhether(`observed ${gunOf(plot)} ${plot.square}`, question));
}

/** The squares around one, with its corners. */
const MOST_NEIGHBOURS = 8;

function numbers(least: number, most: number): [string, number][] {
  return count(most - least + 1).map((at) => [`${least + at}`, least + at]);
}

/** The furthest from its commander that a unit is asked about. */
const FURTHEST = 12;

/** One question for each kind of fact that would change the dice. `blow` is what strikes the unit. */
export function* askFacts(
  view: Situation,
  { id, name }: Unit,
  needs: Needs,
  blow = 'the enemy',
): Rolling<StatedFacts> {
  const { ruleset } = view;
  const offers = offersFor(ruleset, needs, 'enemy').filter((offer) => isPossible(view, id, offer));
  const wording = ({ fact, label }: Offer): [question: string, usual: string] => {
    if (fact === 'struckIn') return [`Where does ${blow} strike ${name}?`, 'In front'];
    if (fact === 'terrain') return [`What ground is ${name} on?`, 'Any other'];
    return [`${name}: ${label}?`, 'No'];
  };
  let stated: StatedFacts = {};
  for (const [question, group] of groupedBy(offers, (offer) => wording(offer)[0])) {
    const [usual = ''] = group.map((offer) => wording(offer)[1]);
    const others = group.map((offer) => [usual === 'No' ? 'Yes' : offer.label, offer] as const);
    const about = `fact ${id} ${group[0].fact} ${group[0].value}`;
    const chosen = yield* ask<Offer | null>(about, question, [[usual, null], ...others]);
    if (chosen) stated = toggled(stated, chosen);
  }
  for (const [what, label] of Object.entries({
    ...NEIGHBOUR_COUNTS,
    commanderDistance: 'Distance to commander',
  })) {
    if (!valuesNeeded(needs, 'enemy').some((one) => one.id === what)) continue;
    if (!isWorthAsking(ruleset, what)) continue;
    const amount = yield* ask(
      `${what} ${id}`,
      `${name}: ${label}?`,
      numbers(0, what in NEIGHBOUR_COUNTS ? MOST_NEIGHBOURS : FURTHEST),
    );
    stated = withValue(stated, what, amount);
  }
  return stated;
}

function* askFactsUnderFire(view: Situation, unit: Unit, gun: Unit | null): Rolling<StatedFacts> {
  const { ruleset } = view;
  const { id, name } = unit;
  const type = gun && typeOf(view, gun);
  const method = methodFor(ruleset, type, 'plannedFire');
  const needs = needsOfBlows(ruleset, [{ attack: 'plannedFire', method, reply: false }]);
  const stated = yield* askFacts(view, unit, needs, 'the fire');
  if (!gun || !type || !valuesNeeded(needs, null).some((one) => one.id === 'range')) return stated;
  const ranges = numbers(1, Math.max(1, type.bombardRange));
  const range = yield* ask(
    `range ${gun.id} ${id}`,
    `How many ${gridOf(view.board).words[1]} is ${name} from ${gun.name}?`,
    ranges,
  );
  return withValue(stated, 'range', range);
}

export function* askUnderFire(
  view: Situation,
  { plot, shot = 'onTarget' }: Landing,
  firer: FightContext,
): Rolling<FightContext[]> {
  const targets: FightContext[] = [];
  let others = Object.values(view.units)
    .filter((unit) => isPresent(unit) && !unit.concealed)
    .sort((a, b) => Number(a.side === plot.side) - Number(b.side === plot.side));
  while (shot !== 'lost' && targets.length < view.ruleset.movement.stack) {
    const more = targets.length > 0 ? ' else' : '';
    const victim: Unit | null = yield* ask<Unit | null>(
      `under fire ${gunOf(plot)} ${plot.square} ${shot}${more}`,
      `${firer.name} ${describeLanding(view, plot, shot)}. Who${more} is under it?`,
      [['Nobody', null], ...others.map((unit) => [unit.name, unit] as const)],
      [null, ...others.map(({ side }) => side)],
    );
    if (!victim) break;
    targets.push(
      contextOf(view, victim, factsOf(view, yield* askFactsUnderFire(view, victim, firer.unit))),
    );
    others = others.filter((unit) => unit !== victim && unit.side === victim.side);
  }
  return targets;
}

export function* askObjectives(run: Transaction): Rolling<void> {
  const view = run.state;
  for (const [index, { name, holder: was }] of view.objectives.entries()) {
    const choices = [was, ...[...SIDES, null].filter((side) => side !== was)].map(
      (side) => [side === null ? 'Nobody' : sideName(view, side), side] as const,
    );
    const holder = yield* ask(`holder ${index}`, `Time is up. Who holds ${name}?`, choices);
    if (holder !== was) run.emit({ type: 'objectiveAwarded', index, holder });
  }
}
