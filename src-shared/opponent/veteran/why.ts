import { arcOf, placedUnit, terrainAt, unitsAt, type Placed } from '../../battle/movement/ground';
import { isJoiner, strengthWord } from '../../battle/state/units';
import type { Order } from '../../rules/schema/order';
import type { StandingOrder } from '../../rules/schema/standingOrder';
import { bestOf } from '../../util/lists';
import { counted, inSentence, present, roundPercent } from '../../util/words';
import { unitActionInWords } from '../player';
import { pointsForLeaving, type Stake } from '../survey/aims';
import { isDemanded, waitFor } from '../survey/leeway';
import type { ChosenActivation } from './activations';
import type { Appraisal, Weighed } from './appraisal';
import type { PositionScore } from './position';
import { postureOf } from './posture';
import type { Part } from './teamwork';

/** Names the condition of victory that something bears on, if any. */
function towards(stake: Stake | undefined): string {
  return stake && stake.worth > 0 ? ` That counts towards victory (${stake.name}).` : '';
}

function whyAttack(
  { view, stakes }: Appraisal,
  { option, dealt, taken, trapped }: Weighed,
): string {
  const { position, kind, target } = option;
  const { breaks } = dealt;
  if (breaks >= 0.2) return `The chance of breaking the enemy army is ${roundPercent(breaks)}.`;
  const prize = stakes.aims?.ofLosing(target, target.sp);
  if (dealt.killed >= 0.3)
    return `The chance of destroying the target is ${roundPercent(Math.min(1, dealt.killed))}.${towards(prize)}`;
  if (prize && stakes.aims?.isVital(target))
    return `Its fall would decide the battle (${prize.name}).`;
  if (trapped && dealt.fallsBack >= 0.2) return 'The target has nowhere to fall back to.';
  const arc = arcOf(view, target, position.unit.at);
  const unseen = kind !== 'melee' || arcOf(view, target, position.origin) !== 'front';
  if (arc !== 'front' && unseen) return `This takes the target in the ${arc}.`;
  const gain = `${dealt.loss.toFixed(1)} ${strengthWord(view, target.id)}`;
  const cost = taken.loss.toFixed(1);
  if (taken.loss >= 0.05) return `On average it takes ${gain} and loses ${cost}.`;
  if (dealt.loss >= 0.3) return `On average it takes ${gain} at no cost.`;
  return 'It may shake the target or drive it back, at no cost.';
}

function whyInTeam(appraisal: Appraisal, { task, attack }: Part): string {
  const { name } = attack.option.target;
  if (task === 'block') return `This cuts off the retreat of ${name}.`;
  if (task === 'join')
    return `It is ready to join an attack on ${name}${attack.trapped ? ', who will have nowhere to fall back to' : ''}.`;
  const isJoint = attack.helpers.some(({ kind }) => kind !== null);
  return `${isJoint ? 'They do more together than apart. ' : ''}${whyAttack(appraisal, attack)}`;
}

/** Whom it helps from where it ends, and how. */
function whySupport(
  { view, grid }: Appraisal,
  { position: { unit }, score }: ChosenActivation['option'],
): string {
  const host = unitsAt(view, unit.at).find((one) => one.id !== unit.id && !isJoiner(view, one));
  if (host && isJoiner(view, unit)) return `It goes with ${host.name}, out of the enemy’s reach.`;
  if (host) return `It supports ${host.name} in the same ${grid.words[0]}.`;
  if (score.command > 0) return 'From there it steadies the units beside it.';
  return `It supports ${score.supported?.name ?? 'its friends'}.`;
}

function whyStation(order: StandingOrder, { post }: PositionScore, enemy: Placed): string {
  if (order === 'delay') return `It gives ground before ${enemy.name}.`;
  if (post) return `From there it covers ${inSentence(post.name)}.`;
  return `This closes with ${enemy.name}.`;
}

/** The consideration that gains most over standing still. */
function whyMove(appraisal: Appraisal, choice: ChosenActivation): string {
  const { view, grid, side, enemies, stakes } = appraisal;
  const { option, before, errand, escapes } = choice;
  const { position, score } = option;
  const { at } = position.unit;
  const { order, line } = postureOf(appraisal, position.unit);
  const prize = appraisal.objectiveAt(at);
  const enemy = appraisal.nearest(grid.cellOf(at), enemies, 1)[0]?.unit;
  if (prize && score.objective > 0) {
    const stake = towards(stakes.aims?.ofObjective(prize, side));
    return `This ${prize.holder === side ? 'guards' : 'takes'} ${inSentence(prize.name)}.${stake}`;
  }
  const making = `It is making for ${errand?.name ?? ''}.`;
  const barring = `It bars the way off the board to ${score.barred?.name ?? ''}.`;
  const isLeaving = view.setting.sides[side].exit && score.errand > before.errand;
  if (!enemy) return isLeaving ? making : 'No enemy is on the table yet.';
  if (score.barred && score.bar > -0.01) return barring;
  if (at === placedUnit(view, position.unit.id).at) {
    if (score.command > 0) return 'From here it steadies the units beside it.';
    if (score.support > 0) return whySupport(appraisal, option);
    if (score.cover > 0) return `It waits in cover for ${enemy.name}.`;
    if (order === 'hold' && !stakes.behind)
      return `Time is on its side, so it lets ${enemy.name} come.`;
    if (line >= appraisal.gapAt(grid.cellOf(at))) return 'It waits for the rest to come up.';
    return `Nothing is gained by moving, so it watches ${enemy.name}.`;
  }
  const isVital = stakes.aims?.isVital(position.unit);
  const reasons: [gain: number, reason: string][] = [
    [score.station - before.station, whyStation(order, score, enemy)],
    [score.enemyFire - before.enemyFire, 'The enemy’s guns may have plotted where it stood.'],
    [score.errand - before.errand, making],
    [score.bar - before.bar, barring],
    [
      score.command - before.command + (score.support - before.support),
      whySupport(appraisal, option),
    ],
    [score.prospect - before.prospect, 'From there it has a target next turn.'],
    [score.cover - before.cover, `It takes cover in the ${terrainAt(view, at).name}.`],
    [
      score.hindrance - before.hindrance,
      'That leaves its friends more room to shoot or fall back.',
    ],
    [score.sway - before.sway, 'From there its orders reach its units better.'],
    [
      escapes(),
      `The enemy can do less to it there${isVital ? ', and its fall would lose the battle' : ''}.`,
    ],
  ];
  const gains = reasons.filter(([gain]) => gain > 0);
  return bestOf(gains, ([gain]) => gain)?.[1] ?? `From there it watches ${enemy.name}.`;
}

function whyDeed(appraisal: Appraisal, choice: ChosenActivation): string {
  const { attack, deed, position } = choice.option;
  const { view, side, stakes } = appraisal;
  if (choice.part) return whyInTeam(appraisal, choice.part);
  if (attack) return whyAttack(appraisal, attack);
  if (deed?.kind === 'leave') {
    const points = pointsForLeaving(view, side);
    const scores = points > 0 ? `This scores ${counted(points, 'point')}.` : 'It gets clear.';
    return scores + towards(stakes.aims?.ofLeaving(position.unit));
  }
  if (deed?.kind === 'rally') return 'It will fight better once it has recovered.';
  if (deed?.kind === 'plan') return 'It aims where it expects the enemy next turn.';
  return whyMove(appraisal, choice);
}

/** It speaks only of what both sides can see: never of a plot's square, nor of temperament. */
export function why(appraisal: Appraisal, choice: ChosenActivation, order: Order): string {
  const { actual } = appraisal;
  const { deed } = choice.option;
  const wait = deed && waitFor(actual, deed.kind);
  return present([
    wait && `It means to ${unitActionInWords(actual, deed)} in a later stage (${wait.stage.name}).`,
    order.deed && isDemanded(actual, order.deed.kind) && 'It must attack in this stage.',
    whyDeed(appraisal, choice),
    !order.deed && order.with && 'They share one order.',
  ]).join(' ');
}
