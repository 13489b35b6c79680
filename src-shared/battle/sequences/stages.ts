import { pileOf } from '../../rules/schema/deck';
import type { Side } from '../../rules/schema/side';
import { LIMITS } from '../../util/limits';
import { sum } from '../../util/lists';
import { momentsDue } from '../fighting/moments';
import { goneFrom } from '../state/cards';
import { unitsOf } from '../state/forces';
import type { Unit } from '../state/pieces';
import { memoryOf } from '../state/sequence';
import type { Situation } from '../state/state';
import type { Task } from '../state/tasks';
import { Transaction } from '../state/transaction';
import { armyOf, isFree, isPresent } from '../state/units';
import { declare, ordersWait } from './declaring';
import { cardsOf, deckOf, goesOf, goNow, hasLaterStage, refuseByCard, stageNow } from './goes';
import { settleInitiative } from './initiative';
import { forgoActions, rulesOf, type Sequence } from './sequence';

function ready(view: Situation): Unit[] {
  const { declared, closed } = memoryOf(view, 'stages');
  if (view.acting === null || closed) return [];
  return armyOf(view, view.acting).filter(
    (unit) =>
      isFree(unit) &&
      !declared.some((order) => order.unit === unit.id) &&
      !refuseByCard(view, unit),
  );
}

/** Whether anyone is left to act, now that End turn or the like may have held them for the whole turn. */
function hasAnyoneLeft(view: Situation, side: Side | null): boolean {
  return unitsOf(view, { side }).some((unit) => isPresent(unit) && unit.held?.turn === undefined);
}

/** Whether a stage in which cards say who acts has another to draw. */
function drawsAgain(run: Transaction): boolean {
  const view = run.state;
  const { stage, side } = goNow(view) ?? {};
  const deck = side === null && deckOf(view, stage);
  if (!deck || !hasAnyoneLeft(view, null)) return false;
  if (sum(pileOf(cardsOf(view, deck), goneFrom(view, deck, 0))) === 0) return false;
  if (memoryOf(view, 'stages').cards < LIMITS.cards) return true;
  run.emit({ type: 'limitReached', text: `${stage?.name} stops after ${LIMITS.cards} cards.` });
  return false;
}

function beginNextGo(run: Transaction): Task[] {
  const view = run.state;
  const memory = memoryOf(view, 'stages');
  const goes = goesOf(memory);
  const at = drawsAgain(run) ? memory.go : memory.go + 1;
  const go = goes[at];
  if (!go) return [{ do: 'beginTurn' }];
  const { stage, side } = go;
  const keepsCard = stage.deck === undefined && side !== null && side === goes[memory.go]?.side;
  run.emit({ type: 'stageBegan', go: at, name: stage.name, side, keepsCard });
  const isFirst = side !== null && goes.findIndex((one) => one.side === side) === at;
  const takesCard = deckOf(view, stage) !== undefined && hasAnyoneLeft(view, side);
  return [
    ...(isFirst ? momentsDue(view, 'goStart', { side }) : []),
    ...(takesCard ? [{ do: 'takeCard' } as const] : []),
    { do: 'carryOn' },
  ];
}

function endGo(run: Transaction): Task[] {
  const view = run.state;
  const memory = memoryOf(view, 'stages');
  const { acting } = view;
  if (acting !== null && !hasLaterStage(view, acting)) {
    const force = goNow(view)?.side === null ? memory.card?.force : undefined;
    const undeclared = ({ id }: Unit): boolean => !memory.declared.some(({ unit }) => unit === id);
    forgoActions(run, unitsOf(view, force ?? { side: acting }).filter(undeclared));
  }
  const isStageOver = goesOf(memory)[memory.go + 1]?.stage !== stageNow(view);
  if (memory.declared.length === 0 || !isStageOver) return beginNextGo(run);
  run.emit({ type: 'stageClosed' });
  return [{ do: 'move', orders: memory.declared }];
}

/** The turn is a list of stages, each of which says who acts and what they may do. */
export const stages: Sequence = {
  opening: ({ firstSide }) => ({
    kind: 'stages',
    first: firstSide,
    stages: [],
    go: -1,
    card: null,
    cards: 0,
    declared: [],
    closed: false,
  }),

  *openTurn(run) {
    const rules = rulesOf(run.state, 'stages');
    const hasSides = rules.stages.some(({ who }) => who !== 'card');
    const first = hasSides ? yield* settleInitiative(run, rules.rollEveryTurn) : 0;
    run.emit({ type: 'stagesSet', stages: rules.stages, first });
    return [{ do: 'deal' }, { do: 'carryOn' }];
  },

  ready,

  onOrder: (run, order) =>
    ordersWait(run.state) ? declare(run, order) : [{ do: 'move', orders: [order] }],

  onPass: endGo,

  carryOn(run) {
    const { state } = run;
    if (memoryOf(state, 'stages').closed || state.acting === null) return beginNextGo(run);
    return [{ do: 'skipIdle' }];
  },
};
