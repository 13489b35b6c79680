import { type Rolling, ask, askWhether } from '../../../dice/roll';
import type { Call } from '../../../rules/schema/bout';
import { folded } from '../../../util/words';
import { type FightContext, contextOf, offBoardContext } from '../../fighting/context';
import type { Engagement } from '../../fighting/engagement';
import { describeBarrage, rollShot } from '../../fighting/fallOfShot';
import { rollEngagements } from '../../fighting/fight';
import { makePool } from '../../fighting/modifiers';
import type { Barrage, Situation, Task, Unit } from '../../state/state';
import type { Transaction } from '../../state/transaction';
import { isPresent, sideName, unitById } from '../../state/units';
import { applyOnTable } from './bouts';
import { factsOf } from './calls';
import { type Offer, type PoolUse, groupedBy, isPossible, offersFor, toggled } from './offers';

const POOLS: PoolUse[] = [
  ['attack', 'own'],
  ['defence', 'enemy'],
];

function firerOf(view: Situation, { gun, side }: Barrage): FightContext {
  return gun === null ? offBoardContext(side) : contextOf(view, unitById(view, gun));
}

function isRangedIn({ barrages }: Situation, { gun, turn, place }: Barrage): boolean {
  const last = barrages.filter((one) => one.gun === gun && one.turn === turn - 1);
  return (
    gun !== null &&
    last.some((one) => one.fell === 'onTarget' && folded(one.place) === folded(place))
  );
}

/** Rolls the fall of shot for all the fire that is due. */
export function* landBarrages(run: Transaction): Rolling<Task[]> {
  const view = run.state;
  const eyesCount = view.ruleset.modifiers.some(({ when }) =>
    when.some(({ test }) => test === 'observed'),
  );
  const due = [...view.barrages.entries()].filter(([, { turn }]) => turn === view.turn);
  for (const [index, barrage] of due) {
    const self = firerOf(view, barrage);
    const fire = barrage.gun === null ? self.name : `Fire from ${self.name}`;
    const question = `${fire} lands on ${barrage.place}. Can any unit of ${sideName(view, barrage.side)} see it?`;
    const observed =
      eyesCount && (yield* askWhether(`observed ${barrage.gun} ${barrage.place}`, question));
    const at = {
      attack: 'plannedFire',
      self,
      enemy: null,
      observed,
      rangedIn: isRangedIn(view, barrage),
    } as const;
    const pool = makePool(view.ruleset, 'fallOfShot', { label: 'Fall of shot', base: 0 }, at);
    const { shot, readings } = yield* rollShot(view, self, pool);
    run.emit({ type: 'barrageFell', index, barrage, shot: shot ?? 'onTarget', pool, readings });
  }
  return due.length > 0 ? [{ do: 'shell' }] : [];
}

/** One question for each kind of fact that would change the dice. */
function* askFacts(view: Situation, { id, name }: Unit): Rolling<Call> {
  const offers = offersFor(view.ruleset, 'plannedFire', POOLS, 'enemy').filter((offer) =>
    isPossible(view, id, offer),
  );
  const wording = ({ fact, label }: Offer): [string, string] => {
    if (fact === 'struckIn') return [`Where does the fire strike ${name}?`, 'In front'];
    if (fact === 'terrain') return [`What ground is ${name} on?`, 'Any other'];
    return [`${name}: ${label}?`, 'No'];
  };
  let call: Call = { unit: id };
  for (const [question, group] of groupedBy(offers, (offer) => wording(offer)[0])) {
    const [usual = ''] = group.map((offer) => wording(offer)[1]);
    const others = group.map((offer) => [usual === 'No' ? 'Yes' : offer.label, offer] as const);
    const chosen = yield* ask<Offer | null>(
      `fact ${id} ${group[0]?.fact} ${group[0]?.value}`,
      question,
      [[usual, null], ...others],
    );
    if (chosen) call = toggled(call, chosen);
  }
  return call;
}

/** All the fire strikes together, on whoever the table says is there. */
export function* shell(run: Transaction): Rolling<Task[]> {
  const view = run.state;
  const engagements: Engagement[] = [];
  for (const barrage of view.barrages) {
    const { turn, place, fell, dice: value } = barrage;
    if (turn !== view.turn || fell === null || fell === 'lost') continue;
    const attacker = firerOf(view, barrage);
    const foesFirst = Object.values(view.units)
      .filter(isPresent)
      .sort((a, b) => Number(a.side === barrage.side) - Number(b.side === barrage.side));
    const victim = yield* ask<Unit | null>(
      `under fire ${barrage.gun} ${place} ${fell}`,
      `${attacker.name} ${describeBarrage(place, fell)}. Who is under it?`,
      [['Nobody', null], ...foesFirst.map((unit) => [unit.name, unit] as const)],
      [null, ...foesFirst.map(({ side }) => side)],
    );
    if (!victim) continue;
    const defender = contextOf(view, victim, factsOf(view, yield* askFacts(view, victim)));
    engagements.push({ attack: 'plannedFire', value, attacker, defender });
  }
  return yield* applyOnTable(run, yield* rollEngagements(run, engagements));
}
