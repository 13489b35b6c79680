import { rallyTest } from '../../battle/fighting/rally';
import { movedTo, placedUnit, type Placed } from '../../battle/movement/ground';
import { contextOnBoard } from '../../battle/orders/facts';
import { refuseUnitAction, type PlannedPosition } from '../../battle/orders/legality';
import { refuseOnBoard } from '../../battle/orders/wholeOrders';
import { barTo, hasBars } from '../../battle/sequences/bars';
import type { Chance } from '../../dice/generator';
import type { Facing } from '../../grid/facing';
import type { Cell } from '../../grid/grid';
import { HARM_COSTS } from '../../rules/harmCosts';
import type { UnitAction } from '../../rules/schema/order';
import { combinesWith, stayingPut, type AttackOption } from '../survey/attacks';
import {
  attacksDemandedOf,
  isDemanded,
  isRationed,
  orderNow,
  waitFor,
  waysOut,
} from '../survey/leeway';
import { canRally, gainOfOwnRally } from '../survey/rallies';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Weighed } from './appraisal';
import { errandOf, type Errand } from './errands';
import { bestFirePlan } from './firePlan';
import { positionScorer, worthOfPosition, type PositionScore } from './position';
import { Replies } from './reply';
import type { Part } from './teamwork';

/** Where options are sampled, one that could be no better than this much is not looked into. */
const NEAR_ENOUGH = 0.1;
/** How much an action counts if the enemy may move before its stage comes. */
const UNSURE = 0.6;

/** One whole activation. `worth` leaves out the enemy's reply. */
export interface Activation {
  position: PlannedPosition;
  deed: UnitAction | undefined;
  attack: Weighed | undefined;
  score: PositionScore;
  worth: number;
}

/** With the enemy's reply, and what is left of its worth after that. */
export interface Judged {
  option: Activation;
  reply: number;
  net: number;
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

/** Returns the judge of one unit's plans, for what listing them has not seen to. */
function legalityFor(
  { view, actual }: Appraisal,
  unit: Placed,
  attacks: readonly Weighed[],
  isBound: boolean,
): (position: PlannedPosition, deed?: UnitAction) => boolean {
  const isRefused = (position: PlannedPosition, deed?: UnitAction): boolean =>
    !!deed && view !== actual && refuseOnBoard(actual, orderNow(actual, position, deed)) !== null;
  if (!hasBars(actual)) return (position, deed) => !isRefused(position, deed);
  const mayTurn = !barTo(actual, unit, 'move');
  // To stand where a later stage will demand an attack is to make that attack.
  const binding = attacks.flatMap(({ option: { position, kind } }) =>
    waitFor(actual, kind) && isDemanded(actual, kind) ? position.unit.at : [],
  );
  return (position, deed) => {
    const { at, facing } = position.unit;
    if (
      isBound &&
      at === unit.at &&
      (!deed || waitFor(actual, deed.kind) || !isDemanded(actual, deed.kind))
    )
      return false;
    if (deed) return !isRefused(position, deed);
    return (mayTurn || facing === unit.facing) && !binding.includes(at);
  };
}

function worthOfRally({ view, stakes, doctrine }: Appraisal, unit: Placed): number {
  const each = stakes.lastTurn ? 0.1 : doctrine.rally;
  const gain = gainOfOwnRally(view, unit);
  if (gain === null) return rallyTest(view, contextOnBoard(view, unit)).chance * each;
  return (gain * each) / HARM_COSTS.marker;
}

/** On each cell, facing each of the three nearest enemies if facing matters. */
function listMoves(appraisal: Appraisal, piece: BoardPiece, add: Add): void {
  const { view, grid, enemies } = appraisal;
  const { unit } = piece;
  const near = view.ruleset.movement.facing ? appraisal.nearest(piece.cell, enemies, 3) : [];
  const rallies = canRally(view, unit);
  const rallyWorth = rallies ? worthOfRally(appraisal, unit) : 0;
  const origin = unit.movedFrom ?? unit.at;
  for (const cell of appraisal.freeCells(piece)) {
    const facings: Facing[] = near.length > 0 ? [] : [unit.facing];
    for (const enemy of appraisal.samples ? appraisal.nearest(cell, near, 1) : near) {
      const facing = grid.cells.bearing(cell, enemy.cell, unit.facing);
      if (!facings.includes(facing)) facings.push(facing);
    }
    for (const facing of facings) {
      const there = movedTo(unit, grid.squareOf(cell), facing);
      const position = { unit: there, origin, withdrew: false };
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

/** How to pick among a unit's activations. */
interface Picking {
  among?: (option: Activation) => boolean;
  /** What a net worth comes to. It never adds to one that beats `over`. */
  netOf?: (option: Activation, net: number) => number;
  /** Nothing is picked unless it is better than this. */
  over?: Judged | undefined;
}

/** Everything that one unit could do, which need not be the `part` that a team offers it. */
export class Activations {
  /** It must attack in this stage, unless it moves away. */
  readonly isBound: boolean;
  private readonly options: Activation[] = [];
  private readonly errand: Errand | undefined;
  private readonly scoreAt: (cell: Cell) => PositionScore;
  private readonly declared: AttackOption[];
  private readonly replies: Replies;

  constructor(
    private readonly appraisal: Appraisal,
    private readonly piece: BoardPiece,
    chance: Chance,
    private readonly part?: Part,
  ) {
    const { unit } = piece;
    const { view, actual, doctrine, stakes } = appraisal;
    this.errand = errandOf(appraisal, piece);
    const plan = bestFirePlan(appraisal, piece);
    this.scoreAt = positionScorer(appraisal, piece, this.errand, plan?.worth ?? 0);
    this.declared = appraisal.declaredOn(unit);
    this.replies = new Replies(appraisal, unit);
    const demanded = attacksDemandedOf(actual, unit);
    this.isBound = demanded.length > 0;

    const attacks = appraisal.attacksOf(piece);
    const isLegal = legalityFor(appraisal, unit, attacks, this.isBound);
    const add: Add = (position, own, deed, attack) => {
      if (!isLegal(position, deed)) return;
      // Staying put gets the full whim, so that chance alone never has a player move a model.
      const whim = doctrine.whim * (position.unit.at === unit.at ? 1 : chance.die(64) / 65);
      const isUnsure = deed && own > 0 && waitFor(actual, deed.kind)?.isSure === false;
      this.options.push(
        this.activation(position, isUnsure ? UNSURE * own : own, whim, deed, attack),
      );
    };
    // A target that has declared a move is attacked where it will be, or in vain.
    const forced = demanded.map(({ position, kind, target }) =>
      appraisal.weigh({ position, kind, target: placedUnit(view, target.id) }),
    );
    for (const attack of forced.length > 0 ? [...attacks, ...forced] : attacks) {
      const { position, kind, target } = attack.option;
      // Two units that declare melee on each other fight only once.
      const joined = this.declared.some(
        (one) => one.kind === 'melee' && one.position.unit.id === target.id,
      );
      const worth = joined && kind === 'melee' ? 0 : worthAdded(appraisal, attack);
      add(position, worth, { kind, target: target.id }, attack);
    }
    if (part) {
      const { kind, target } = part.attack.option;
      const deed = part.task === 'attack' ? { kind, target: target.id } : undefined;
      const isJoining = part.task === 'join' && waitFor(actual, kind);
      add(part.position, part.worth, isJoining ? { kind, target: target.id } : deed, part.attack);
    }
    listMoves(appraisal, piece, add);
    if (isRationed(actual, [piece])) add(stayingPut(unit), 0);
    for (const position of waysOut(actual, unit))
      add(position, stakes.ofLeaving(unit), { kind: 'leave' });
    if (plan) add(plan.position, plan.worth, { kind: 'plan', square: plan.square });
    this.options.sort((a, b) => b.worth - a.worth);
  }

  private activation(
    position: PlannedPosition,
    own: number,
    whim: number,
    deed?: UnitAction,
    attack?: Weighed,
  ): Activation {
    const { appraisal, declared } = this;
    const there = position.unit;
    const score = this.scoreAt(appraisal.grid.cellOf(there.at));
    const worth = own + worthOfPosition(score) + declaredWorth(appraisal, declared, there) + whim;
    return { position, deed, attack, score, worth };
  }

  best({ among, netOf, over }: Picking = {}): Judged | undefined {
    const { doctrine, samples } = this.appraisal;
    // A reply never adds worth, so the search can stop at the first option that starts too low.
    const slack = samples ? NEAR_ENOUGH : 0;
    let best = over;
    for (const option of this.options) {
      if (best && option.worth <= best.net + (best === over ? 0 : slack)) break;
      if (among && !among(option)) continue;
      const after = (reply: number): number => {
        const net = option.worth - doctrine.reply * reply;
        return netOf ? netOf(option, net) : net;
      };
      const isBeaten = (reply: number): boolean => best !== undefined && after(reply) <= best.net;
      const isGone = option.deed?.kind === 'leave';
      const reply = isGone ? 0 : this.replies.to(option.position.unit, option.attack, isBeaten);
      if (!isBeaten(reply)) best = { option, reply, net: after(reply) };
    }
    return best === over ? undefined : best;
  }

  /** If it only moved there, and did no more in this turn. */
  idle(there = this.piece.unit): Judged {
    const { doctrine } = this.appraisal;
    const whim = doctrine.whim * (there.at === this.piece.unit.at ? 1 : 0.5);
    const option = this.activation({ ...stayingPut(this.piece.unit), unit: there }, 0, whim);
    const reply = this.replies.to(there);
    return { option, reply, net: option.worth - doctrine.reply * reply };
  }

  /** If it only moved there, with whatever a later stage would let it do. */
  standingAs(there: Placed): Judged {
    const { actual } = this.appraisal;
    const among = ({ position: { unit }, deed }: Activation): boolean =>
      unit.at === there.at &&
      (deed ? waitFor(actual, deed.kind) !== null : unit.facing === there.facing);
    return this.best({ among }) ?? this.idle(there);
  }

  chosen({ option, reply }: Judged): ChosenActivation {
    const { appraisal, piece, part, errand } = this;
    return {
      option,
      errand,
      part: option.attack === part?.attack ? part : undefined,
      before: this.scoreAt(piece.cell),
      escapes: () => appraisal.doctrine.reply * (this.replies.to(piece.unit) - reply),
    };
  }
}
