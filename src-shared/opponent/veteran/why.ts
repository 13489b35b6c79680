import { terrainAt } from '../../battle/movement/ground';
import { strengthWord } from '../../battle/state/units';
import { bestOf } from '../../util/lists';
import { inSentence, roundPercent } from '../../util/words';
import type { Appraisal, Weighed } from './appraisal';
import type { ChosenActivation } from './options';

function whyAttack({ view, grid }: Appraisal, { option, dealt, taken, trapped }: Weighed): string {
  const { position, kind, target } = option;
  const { breaks } = dealt;
  if (breaks >= 0.2) return `The chance of breaking the enemy army is ${roundPercent(breaks)}.`;
  if (dealt.killed >= 0.3)
    return `The chance of destroying the target is ${roundPercent(dealt.killed)}.`;
  if (trapped && dealt.fallsBack >= 0.2) return 'The target has nowhere to fall back to.';
  const arc = grid.arcOf(target.at, target.facing, position.unit.at);
  const unseen =
    kind !== 'melee' || grid.arcOf(target.at, target.facing, position.origin) !== 'front';
  if (arc !== 'front' && unseen) return `This takes the target in the ${arc}.`;
  const gain = `${dealt.loss.toFixed(1)} ${strengthWord(view, target.id)}`;
  const cost = taken.loss.toFixed(1);
  if (taken.loss >= 0.05) return `On average it takes ${gain} and loses ${cost}.`;
  if (dealt.loss >= 0.3) return `On average it takes ${gain} at no cost.`;
  return 'It may shake the target or drive it back, at no cost.';
}

/** The consideration that gains most over standing still. */
function whyMove(appraisal: Appraisal, choice: ChosenActivation): string {
  const { view, grid, side, enemies } = appraisal;
  const { option, before, errand, escapes } = choice;
  const { position, score } = option;
  const { at } = position.unit;
  const prize = appraisal.objectiveAt(at);
  const enemy = appraisal.nearest(grid.cellOf(at), enemies, 1)[0]?.unit;
  if (prize && score.objective > 0) {
    return `This ${prize.holder === side ? 'guards' : 'takes'} ${inSentence(prize.name)}.`;
  }
  if (!enemy) return 'No enemy is on the table yet.';
  if (at === position.origin) {
    if (score.command > 0) return 'From here it steadies the units beside it.';
    if (score.cover > 0) return `It waits in cover for ${enemy.name}.`;
    return `Nothing is gained by moving, so it watches ${enemy.name}.`;
  }
  const reasons: [gain: number, reason: string][] = [
    [score.advance - before.advance, `This closes with ${enemy.name}.`],
    [score.errand - before.errand, `It is making for ${inSentence(errand?.name ?? '')}.`],
    [score.command - before.command, 'From there it steadies the units beside it.'],
    [score.prospect - before.prospect, 'From there it has a target next turn.'],
    [score.cover - before.cover, `It takes cover in the ${terrainAt(view, at).name}.`],
    [score.hindrance - before.hindrance, 'It was in a friend’s way.'],
    [escapes(), 'The enemy can do less to it there.'],
  ];
  const gains = reasons.filter(([gain]) => gain > 0);
  return bestOf(gains, ([gain]) => gain)?.[1] ?? `From there it watches ${enemy.name}.`;
}

/** It speaks only of what both sides can see: never of a plot's square, nor of temperament. */
export function why(appraisal: Appraisal, choice: ChosenActivation): string {
  const { attack, deed } = choice.option;
  if (attack) return whyAttack(appraisal, attack);
  if (deed?.kind === 'rally') return 'It will fight better once it has recovered.';
  if (deed?.kind === 'plan') return 'It aims where it expects the enemy next turn.';
  return whyMove(appraisal, choice);
}
