import { rallyTest } from '../../battle/fighting/rally';
import { movedTo, type Placed } from '../../battle/movement/ground';
import { contextOnBoard } from '../../battle/orders/facts';
import { refuseUnitAction, type PlannedPosition } from '../../battle/orders/legality';
import { refuseOnBoard } from '../../battle/orders/wholeOrders';
import type { Chance } from '../../dice/generator';
import type { Facing } from '../../grid/facing';
import type { UnitAction } from '../../rules/schema/order';
import { assertDefined } from '../../util/result';
import { canRally, combinesWith, orderFor, waysOut, type AttackOption } from '../survey/attacks';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Weighed } from './appraisal';
import { errandOf, type Errand } from './errands';
import { bestFirePlan } from './firePlan';
import { positionScorer, worthOfPosition, type PositionScore } from './position';
import { Replies } from './reply';
import type { Part } from './teamwork';

/** Where options are sampled, one that could be no better than this much is not looked into. */
const NEAR_ENOUGH = 0.1;

/** One whole activation. `worth` leaves out the enemy's reply. */
interface Activation {
  position: PlannedPosition;
  deed: UnitAction | undefined;
  attack: Weighed | undefined;
  score: PositionScore;
  worth: number;
}

export interface ChosenActivation {
  option: Activation;
  errand: Errand | undefined;
  /** Its part in a team, if that is what it chose. */
  part: Part | undefined;
  /** The score of the square that it starts on. */
  before: PositionScore;
  /** How much less the enemy can do to it than if it stayed as it is. */
  escapes: () => number;
}

/** What comes of the attacks declared on a unit if it stands here. It may step out of some. */
function declaredWorth(appraisal: Appraisal, declared: AttackOption[], target: Placed): number {
  if (declared.length === 0) return 0;
  const then = appraisal.tableWith([target]);
  return declared.reduce((total, { position, kind }) => {
    if (refuseUnitAction(then, position, { kind, target: target.id })) return total;
    const { gain, cost } = appraisal.weigh({ position, kind, target }, undefined, then);
    return total + (cost - gain * appraisal.doctrine.ownLosses);
  }, 0);
}

type Add = (position: PlannedPosition, worth: number, deed?: UnitAction, attack?: Weighed) => void;

/** On each cell, facing each of the three nearest enemies if facing matters. */
function listMoves(appraisal: Appraisal, piece: BoardPiece, add: Add): void {
  const { view, grid, enemies, stakes, doctrine } = appraisal;
  const { unit } = piece;
  const near = view.ruleset.movement.facing ? appraisal.nearest(piece.cell, enemies, 3) : [];
  const rallies = canRally(view, unit);
  const rallying = rallies ? rallyTest(view, contextOnBoard(view, unit)).chance : 0;
  const rallyWorth = rallying * (stakes.lastTurn ? 0.1 : doctrine.rally);
  for (const cell of appraisal.freeCells(piece)) {
    const facings: Facing[] = near.length > 0 ? [] : [unit.facing];
    for (const enemy of appraisal.samples ? appraisal.nearest(cell, near, 1) : near) {
      const facing = grid.cells.bearing(cell, enemy.cell, unit.facing);
      if (!facings.includes(facing)) facings.push(facing);
    }
    for (const facing of facings) {
      const there = movedTo(unit, grid.squareOf(cell), facing);
      const position = { unit: there, origin: unit.at, withdrew: false };
      add(position, 0);
      if (cell === piece.cell && rallies) add(position, rallyWorth, { kind: 'rally' });
    }
  }
}

/** In a phase, an attack falls in with any declared on its target, and is worth what it adds to them. */
function worthAdded(appraisal: Appraisal, attack: Weighed): number {
  const { view, rules } = appraisal;
  const { kind, target } = attack.option;
  const declared = rules.combines && combinesWith(view, kind) ? appraisal.declaredOn(target) : [];
  const [first, ...rest] = declared.filter((one) => combinesWith(view, one.kind));
  if (!first) return appraisal.worthOf(attack);
  const together = appraisal.weigh(first, [...rest, attack.option]);
  return appraisal.worthOf(together) - appraisal.worthOf(appraisal.weigh(first, rest));
}

/** The best activation for one unit, which need not be the `part` that a team offers it. */
export function choose(
  appraisal: Appraisal,
  piece: BoardPiece,
  chance: Chance,
  part?: Part,
): ChosenActivation {
  const { unit } = piece;
  const { view, actual, grid, doctrine } = appraisal;
  const errand = errandOf(appraisal, piece);
  const plan = bestFirePlan(appraisal, piece);
  const scoreAt = positionScorer(appraisal, piece, errand, plan?.worth ?? 0);
  const declared = appraisal.declaredOn(unit);

  const options: Activation[] = [];
  const add: Add = (position, own, deed, attack) => {
    if (deed && view !== actual && refuseOnBoard(actual, orderFor(position, deed))) return;
    const there = position.unit;
    const score = scoreAt(grid.cellOf(there.at));
    // Staying put gets the full whim, so that chance alone never has a player move a model.
    const whim = doctrine.whim * (there.at === unit.at ? 1 : chance.die(64) / 65);
    const worth = own + worthOfPosition(score) + declaredWorth(appraisal, declared, there) + whim;
    options.push({ position, deed, attack, score, worth });
  };
  for (const attack of appraisal.attacksOf(piece)) {
    const { position, kind, target } = attack.option;
    // Two units that declare melee on each other fight only once.
    const joined = declared.some(
      (one) => one.kind === 'melee' && one.position.unit.id === target.id,
    );
    const worth = joined && kind === 'melee' ? 0 : worthAdded(appraisal, attack);
    add(position, worth, { kind, target: target.id }, attack);
  }
  if (part) {
    const { kind, target } = part.attack.option;
    const deed = part.task === 'attack' ? { kind, target: target.id } : undefined;
    add(part.position, part.worth, deed, part.attack);
  }
  listMoves(appraisal, piece, add);
  for (const position of waysOut(actual, unit))
    add(position, appraisal.stakes.ofLeaving(unit.side), { kind: 'leave' });
  if (plan) add(plan.position, plan.worth, { kind: 'plan', square: plan.square });

  // A reply never adds worth, so the search can stop at the first option that starts too low.
  const replies = new Replies(appraisal, unit);
  const slack = appraisal.samples ? NEAR_ENOUGH : 0;
  let best: { option: Activation; reply: number; net: number } | undefined;
  for (const option of options.sort((a, b) => b.worth - a.worth)) {
    if (best && option.worth <= best.net + slack) break;
    const netOf = (reply: number): number => option.worth - doctrine.reply * reply;
    const isBeaten = (reply: number): boolean => best !== undefined && netOf(reply) <= best.net;
    const isGone = option.deed?.kind === 'leave';
    const reply = isGone ? 0 : replies.to(option.position.unit, option.attack, isBeaten);
    if (!isBeaten(reply)) best = { option, reply, net: netOf(reply) };
  }
  const { option, reply } = assertDefined(best, 'an option');
  const escapes = (): number => doctrine.reply * (replies.to(unit) - reply);
  return {
    option,
    errand,
    part: option.attack === part?.attack ? part : undefined,
    before: scoreAt(piece.cell),
    escapes,
  };
}
