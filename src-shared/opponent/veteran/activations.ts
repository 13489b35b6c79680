import { placedUnit, type Placed } from '../../battle/movement/ground';
import type { PlannedPosition } from '../../battle/orders/legality';
import type { Chance } from '../../dice/generator';
import type { Cell } from '../../grid/grid';
import type { UnitAction } from '../../rules/schema/order';
import { stayingPut, type AttackOption } from '../survey/attacks';
import { attacksDemandedOf, isRationed, waitFor, waysOut } from '../survey/leeway';
import type { BoardPiece } from '../survey/roles';
import type { Appraisal, Weighed } from './appraisal';
import type { Doctrine } from './doctrine';
import { errandOf, type Errand } from './errands';
import { bestFirePlan } from './firePlan';
import { declaredWorth, legalityFor, listMoves, worthAdded, type Add } from './options';
import { positionScorer, worthOfPosition, type PositionScore } from './position';
import { postureOf } from './posture';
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
  private readonly doctrine: Doctrine;
  private readonly errand: Errand | undefined;
  private readonly scoreAt: (cell: Cell) => PositionScore;
  private readonly declared: AttackOption[];
  private readonly replies: Replies;

  constructor(
    readonly appraisal: Appraisal,
    private readonly piece: BoardPiece,
    chance: Chance,
    private readonly part?: Part,
  ) {
    const { unit } = piece;
    const { view, actual, stakes } = appraisal;
    const doctrine = (this.doctrine = postureOf(appraisal, unit).doctrine);
    this.errand = errandOf(appraisal, piece);
    const plan = bestFirePlan(appraisal, piece);
    this.scoreAt = positionScorer(appraisal, piece, this.errand, plan?.worth ?? 0);
    this.declared = appraisal.declaredOn(unit);
    const rationed = isRationed(actual, [piece]);
    this.replies = new Replies(appraisal, unit, rationed);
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
    if (rationed) add(stayingPut(unit), 0);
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
    const { doctrine } = this;
    // A reply never adds worth, so the search can stop at the first option that starts too low.
    const slack = this.appraisal.samples ? NEAR_ENOUGH : 0;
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
    const { doctrine } = this;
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
    const { doctrine, piece, part, errand } = this;
    return {
      option,
      errand,
      part: option.attack === part?.attack ? part : undefined,
      before: this.scoreAt(piece.cell),
      escapes: () => doctrine.reply * (this.replies.to(piece.unit) - reply),
    };
  }
}
