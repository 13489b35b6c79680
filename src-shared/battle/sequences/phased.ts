import type { Rolling } from '../../dice/roll';
import { activePhases } from '../../rules/schema/chart';
import { byId, sum } from '../../util/lists';
import { memoryOf } from '../state/sequence';
import type { Situation, Task, Unit } from '../state/state';
import type { Transaction } from '../state/transaction';
import { initiativeOf, isPresent, presentUnits, typeOf, unitById } from '../state/units';
import { declare } from './declaring';
import { isSurprised, rankByLot, rulesOf, type Sequence } from './sequence';

/** Whatever moves a unit's phases this turn. A positive shift is later. */
export function shiftsOf(view: Situation, unit: Unit): { label: string; shift: number }[] {
  const { traits, surprise } = view.ruleset;
  const own = (unit.concealed === 'blank' ? [] : typeOf(view, unit).traits).map((id) =>
    byId(traits, id),
  );
  return [
    { label: 'Surprised', shift: isSurprised(view, unit.side) ? surprise.shift : 0 },
    ...own.map(({ name, shift = 0 }) => ({ label: name, shift })),
  ].filter(({ shift }) => shift !== 0);
}

export function activeIn(view: Situation, phase: number): Unit[] {
  const { schedule } = memoryOf(view, 'phased');
  return presentUnits(view).filter(({ id }) => schedule[id]?.includes(phase));
}

export function mayDeclare(unit: Unit): boolean {
  return isPresent(unit) && !unit.held;
}

function ready(view: Situation): Unit[] {
  const next = memoryOf(view, 'phased').waiting.find((id) => mayDeclare(unitById(view, id)));
  return next === undefined ? [] : [unitById(view, next)];
}

/** Calls the next unit to declare, carries out a phase that is fully declared, or opens the next. */
function* advance(run: Transaction): Rolling<Task[]> {
  const view = run.state;
  const { phase, phases, declared, closed } = memoryOf(view, 'phased');
  const [next] = ready(view);
  if (next) {
    run.emit({ type: 'unitBegan', unit: next.id, side: next.side });
    return [];
  }
  if (!closed && declared.length > 0) {
    run.emit({ type: 'phaseClosed', phase });
    return [{ do: 'move', orders: declared }];
  }
  for (let later = phase + 1; later <= phases; later++) {
    const active = activeIn(view, later);
    if (active.length === 0) continue;
    const order = yield* rankByLot(
      active,
      (unit) => initiativeOf(view, unit),
      'who declares first',
    );
    run.emit({ type: 'phaseBegan', phase: later, order: order.map(({ id }) => id) });
    return [{ do: 'carryOn' }];
  }
  return [{ do: 'beginTurn' }];
}

/** Every unit that has yet to declare holds, which closes the phase. */
export function endPhase(run: Transaction): Task[] {
  const { waiting } = memoryOf(run.state, 'phased');
  for (const unit of waiting.filter((id) => isPresent(unitById(run.state, id))))
    declare(run, { unit });
  return [{ do: 'carryOn' }];
}

/** In each phase its active units declare, slowest first, and then all act at once. */
export const phased: Sequence = {
  opening: () => ({
    kind: 'phased',
    phases: 0,
    schedule: {},
    phase: 0,
    waiting: [],
    declared: [],
    closed: false,
  }),

  openTurn(run) {
    const view = run.state;
    const chart = byId(view.ruleset.charts, rulesOf(view, 'phased').chart);
    const active = presentUnits(view).map((unit) => {
      const shift = sum(shiftsOf(view, unit).map((one) => one.shift));
      return [unit.id, activePhases(chart, initiativeOf(view, unit), shift)] as const;
    });
    const schedule = Object.fromEntries(active);
    run.emit({ type: 'phasesSet', chart: chart.name, phases: chart.phases, schedule });
    return advance(run);
  },

  ready,

  onOrder: declare,

  onPass: (run) => ready(run.state).flatMap(({ id }) => declare(run, { unit: id })),

  carryOn: advance,
};
