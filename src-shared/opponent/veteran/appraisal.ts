import { makeMoves } from '../../battle/battlefield/board/movement';
import { forecastOf } from '../../battle/fighting/blowOdds';
import { blowsOf } from '../../battle/fighting/engagement';
import { pathsBack, stepBack } from '../../battle/movement/fallingBack';
import {
  findPlaced,
  fitsAmong,
  indexBoard,
  joinersOf,
  movedTo,
  placedUnit,
  supposing,
  unitAt,
  unitsIn,
  type BoardIndex,
  type Placed,
} from '../../battle/movement/ground';
import { engagementOf } from '../../battle/orders/facts';
import type { PlannedPosition } from '../../battle/orders/legality';
import { declaredOrders } from '../../battle/sequences/declaring';
import { goesOf, hasLaterStage } from '../../battle/sequences/goes';
import type { Situation, Unit } from '../../battle/state/state';
import { rehearsal } from '../../battle/state/transaction';
import { EDGES, type Facing } from '../../grid/facing';
import { type Cell, type Grid } from '../../grid/grid';
import { stepsFrom } from '../../grid/paths';
import type { Square } from '../../grid/square';
import type { Objective } from '../../rules/schema/scenario';
import type { Side } from '../../rules/schema/side';
import type { StandingOrder } from '../../rules/schema/standingOrder';
import { getOrCompute, memoize, recentValues, type Recent } from '../../util/memoize';
import type { AttackOption, Sampling } from '../survey/attacks';
import { attacksOpenTo, cellsNowOpenTo } from '../survey/leeway';
import { piecesOf, type AttackKind, type BoardPiece } from '../survey/roles';
import { rulesInPlay, type RulesInPlay } from '../survey/rulesInPlay';
import { receptionOf, type Reception } from './charges';
import type { Doctrine } from './doctrine';
import { Losses } from './losses';
import { postureOf, type Posture } from './posture';
import { Stakes } from './stakes';
import type { ExpectedLoss } from './suffering';

/** A friend's part in an attack. With no `kind`, it only stands in the way of the target's fall-back. */
export interface Helper {
  position: PlannedPosition;
  kind: AttackKind | null;
}

/** How many of the nearest targets stand for the rest, where a few may. */
export const SAMPLED = 2;

const UNAIDED: readonly Helper[] = [];

/** An attack with its odds, and what it is worth to the side that makes it. */
export interface Weighed {
  option: AttackOption;
  helpers: readonly Helper[];
  dealt: ExpectedLoss;
  taken: ExpectedLoss;
  /** The target has nowhere to fall back to. */
  trapped: boolean;
  gain: number;
  cost: number;
}

/** By the enemy's cells, which seldom change from one order to the next. */
const recentGaps = memoize<Grid, Recent<Float32Array>>(() => recentValues(4));

const objectivesBySquare = memoize(
  (objectives: readonly Objective[]) => new Map(objectives.map((one) => [one.square, one])),
);

/** One side's reading of the table, for the length of one decision. */
export class Appraisal {
  /** The table after the moves that have been declared, on which an order is judged. */
  readonly view: Situation;
  readonly index: BoardIndex;
  readonly grid: Grid;
  readonly rules: RulesInPlay;
  /**
   * With more than four neighbours to a square there are many ways to make much the same attack, so
   * a few stand for the rest. That will not do where the rules care exactly who stands where.
   */
  readonly samples: boolean;
  /** For a piece's best attack, where its worth is wanted and the attack itself is not. */
  readonly estimating: Sampling;
  readonly friends: BoardPiece[];
  readonly enemies: BoardPiece[];
  readonly stakes: Stakes;
  readonly losses: Losses;
  /** How many attacks it has weighed, which is a measure of work that is the same on any machine. */
  weighings = 0;
  readonly postures: Partial<Record<StandingOrder | 'none', Posture>> = {};
  /** Where each unit with a declared move began. */
  private readonly origins: Record<string, Square>;
  private readonly gaps: Float32Array;
  private readonly receptions = new Map<string, Reception>();
  private readonly attacks = new Map<BoardPiece, Weighed[]>();

  constructor(
    /** The table as it stands, on which an order has to be legal. */
    readonly actual: Situation,
    readonly side: Side,
    /** Its temperament's. A unit's posture bends it. */
    readonly doctrine: Doctrine,
  ) {
    this.rules = rulesInPlay(actual.ruleset);
    // By the time that anything is asked, the declared moves have been made.
    const declared = actual.owed ? [] : declaredOrders(actual);
    const run = declared.length > 0 ? rehearsal(actual) : null;
    this.origins = run ? makeMoves(run, declared) : {};
    this.view = run?.state ?? actual;
    this.index = indexBoard(this.view);
    this.grid = this.index.grid;
    const { needsWholeTable, combines } = this.rules;
    this.samples = this.grid.facings.length > EDGES.length && !needsWholeTable && !combines;
    this.estimating = this.samples ? 'first' : 'firstShot';
    const pieces = piecesOf(this.view, this.index.placed);
    this.friends = pieces.filter(({ unit }) => unit.side === side);
    this.enemies = pieces.filter(({ unit }) => unit.side !== side);
    this.stakes = new Stakes(this.view, pieces, side, doctrine);
    this.losses = new Losses(this.view, this.stakes.margins);
    const held = this.enemies.map(({ cell }) => cell);
    this.gaps = recentGaps(this.grid)(String.fromCharCode(...held), () =>
      stepsFrom(this.grid, held),
    );
  }

  /** The distance to the nearest enemy. */
  gapAt(cell: Cell): number {
    return this.gaps[cell] ?? Infinity;
  }

  /** The few pieces nearest to a cell, nearest first. Equals keep their order. */
  nearest(from: Cell, pieces: readonly BoardPiece[], count: number): BoardPiece[] {
    const away = ({ cell }: BoardPiece): number => this.grid.cells.distance(from, cell);
    const near: BoardPiece[] = [];
    for (const piece of pieces) {
      const distance = away(piece);
      let at = near.length;
      for (let last = near[at - 1]; last && away(last) > distance; last = near[--at - 1]) {
        if (at < count) near[at] = last;
      }
      if (at < count) near[at] = piece;
    }
    return near;
  }

  objectiveAt(square: Square): Objective | undefined {
    return objectivesBySquare(this.view.objectives).get(square);
  }

  /** The attacks declared on a unit so far, from where their makers will then stand. */
  declaredOn(target: Placed): AttackOption[] {
    const options: AttackOption[] = [];
    for (const { unit: id, deed } of declaredOrders(this.actual)) {
      if (!deed || !('target' in deed) || deed.target !== target.id) continue;
      const unit = findPlaced(this.view, id);
      if (!unit) continue;
      const position = { unit, origin: this.origins[id] ?? unit.at, withdrew: false };
      options.push({ position, kind: deed.kind, target });
    }
    return options;
  }

  /** Whether a unit may yet be given an order before the turn ends. */
  mayStillAct(unit: Unit): boolean {
    const { sequence } = this.view;
    if (sequence.kind === 'cards') return true;
    if (sequence.kind === 'stages') {
      const isDue = goesOf(sequence)
        .slice(sequence.go)
        .some(({ side }) => side === null);
      return (
        isDue || hasLaterStage(this.view, unit.side) || (unit.side === this.side && !unit.acted)
      );
    }
    if (sequence.kind !== 'phased') return !unit.acted;
    const later = sequence.schedule[unit.id]?.some((phase) => phase > sequence.phase) ?? false;
    return later || sequence.waiting.includes(unit.id);
  }

  /**
   * The table with some units stood elsewhere, and any commanders that they carry. It is made by
   * `supposing`, so only the last of them is found there by its id.
   */
  tableWith(units: readonly Placed[]): Situation {
    let table = this.view;
    for (const unit of units) {
      const before = placedUnit(this.view, unit.id);
      if (before === unit) continue;
      for (const carried of joinersOf(this.view, before)) {
        if (!units.some(({ id }) => id === carried.id))
          table = supposing(table, movedTo(carried, unit.at));
      }
      table = supposing(table, unit);
    }
    return table;
  }

  /** Whether a unit has no first step back. The square that `foe` has come from counts as empty. */
  isBlocked(unit: Placed, away: Facing | null, table = this.view, foe?: Placed): boolean {
    if (this.rules.needsWholeTable) return pathsBack(table, unit, away, 1)[0]?.length === 0;
    const square = stepBack(this.view, unit, unit.at, away);
    const other = unitAt(this.view, square);
    return !square || (other !== undefined && other.id !== unit.id && other.id !== foe?.id);
  }

  /**
   * The odds come from the same blows that play would roll, and only a mechanic caches
   * them, by every value that it reads. `supposed` is for a target that is stood elsewhere.
   */
  weigh(option: AttackOption, helpers = UNAIDED, supposed = this.view): Weighed {
    const { position, kind, target } = option;
    const { unit } = position;
    const { stakes, losses } = this;
    this.weighings++;
    const view = this.rules.needsWholeTable
      ? this.tableWith([...helpers.map((one) => one.position.unit), unit, target])
      : supposed;
    const engagement = engagementOf(view, position, { kind, target: target.id });
    if (helpers.length > 0) {
      engagement.joined = helpers.flatMap((one) =>
        one.kind ? engagementOf(view, one.position, { kind: one.kind, target: target.id }) : [],
      );
    }
    const blows = blowsOf(view, engagement);
    const trapped = this.isBlocked(target, engagement.defender.away, view, unit);
    const odds = blows.map((blow) => forecastOf(this.view, blow));
    let dealt = losses.to(target, blows, odds, () => trapped);
    let taken = losses.to(unit, blows, odds, () =>
      this.isBlocked(unit, engagement.attacker.away, view),
    );
    if (dealt.again + taken.again > 0) {
      [dealt, taken] = losses.overAllRounds([target, unit], [dealt, taken]);
    }
    const prize = this.objectiveAt(target.at);
    const dislodged = dealt.killed + (trapped ? 0 : dealt.fallsBack);
    const opened = prize && prize.holder !== unit.side ? stakes.ofObjective(prize) / 2 : 0;
    const gain = stakes.ofLoss(dealt, target) + dislodged * opened;
    let cost = stakes.ofLoss(taken, unit);
    for (const {
      position: { unit: friend },
      kind: its,
    } of helpers) {
      if (its !== 'melee') continue;
      const away = this.grid.bearing(target.at, friend.at, this.grid.opposite(friend.facing));
      const shared = losses.sharedBy(friend, blows, odds, this.isBlocked(friend, away, view));
      cost += stakes.ofLoss(shared, friend);
    }
    const weighed = { option, helpers, dealt, taken, trapped, gain, cost };
    const isCharge = this.rules.testsCharges && kind === 'melee' && engagement.attacker.moved > 0;
    if (!isCharge) return weighed;
    const key = `${unit.id} ${target.id} ${engagement.defender.struckIn}`;
    const first = getOrCompute(this.receptions, key, () => receptionOf(this, option));
    weighed.gain = first.gain + first.closes * gain;
    weighed.cost = first.cost + first.closes * cost;
    return weighed;
  }

  /** Where a piece can end its move, leaving out the cells that others have declared for and filled. */
  freeCells({ unit, cell: start }: BoardPiece): Cell[] {
    return cellsNowOpenTo(this.actual, unit).filter(
      (cell) =>
        cell === start ||
        !this.index.occupants[cell] ||
        fitsAmong(this.view, unit, unitsIn(this.index, cell)),
    );
  }

  private weighAll(piece: BoardPiece, targets: BoardPiece[], sampling: Sampling): Weighed[] {
    const { cell, role } = piece;
    if (this.gapAt(cell) > role.reach + (this.index.terrain[cell]?.roadBonus ?? 0)) return [];
    const open = this.gapAt(cell) > role.reachOnTheMove ? [cell] : this.freeCells(piece);
    return attacksOpenTo(this.view, piece, open, targets, sampling).map((one) => this.weigh(one));
  }

  attacksOf(piece: BoardPiece): Weighed[] {
    return getOrCompute(this.attacks, piece, () => this.weighAll(piece, this.enemies, 'all'));
  }

  /** Enough of a piece's attacks to tell how soon it should act. */
  someAttacksOf(piece: BoardPiece): Weighed[] {
    const { samples, enemies } = this;
    const targets =
      samples && !piece.role.gun ? this.nearest(piece.cell, enemies, SAMPLED) : enemies;
    return this.attacks.get(piece) ?? this.weighAll(piece, targets, this.estimating);
  }

  /** To one of its own units. */
  worthOf({ option, gain, cost }: Weighed): number {
    return gain - cost * postureOf(this, option.position.unit).doctrine.ownLosses;
  }
}
