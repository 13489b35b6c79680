import { terrainAt } from '../../battle/movement/ground';
import { strengthWord } from '../../battle/state/units';
import { arcOf } from '../../grid/facing';
import { inSentence } from '../../util/words';
import { bestOf } from '../survey/best';
import type { Appraisal, Weighed } from './appraisal';
import type { Choice } from './options';
import { nearestTo } from './position';

function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

function whyAttack({ view, stakes }: Appraisal, { opening, odds, trapped }: Weighed): string {
  const { posture, kind, target } = opening;
  const { dealt, taken } = odds;
  const breaks = stakes.breakChance(dealt, target.side);
  if (breaks >= 0.2) return `The chance of breaking the enemy army is ${percent(breaks)}.`;
  if (dealt.killed >= 0.3)
    return `The chance of destroying the target is ${percent(dealt.killed)}.`;
  if (trapped && dealt.fallsBack >= 0.2) return 'The target has nowhere to fall back to.';
  const arc = arcOf(target.at, target.facing, posture.unit.at);
  const unseen = kind !== 'melee' || arcOf(target.at, target.facing, posture.origin) !== 'front';
  if (arc !== 'front' && unseen) return `This takes the target in the ${arc}.`;
  const gain = `${dealt.loss.toFixed(1)} ${strengthWord(view, target.id)}`;
  const cost = taken.loss.toFixed(1);
  if (taken.loss >= 0.05) return `On average it takes ${gain} and loses ${cost}.`;
  if (dealt.loss >= 0.3) return `On average it takes ${gain} at no cost.`;
  return 'It may shake the target or drive it back, at no cost.';
}

/** The consideration that gains most over standing still. */
function whyMove(appraisal: Appraisal, choice: Choice): string {
  const { view, side, enemies } = appraisal;
  const { posture, footing, before, errand, escapes } = choice;
  const { at } = posture.unit;
  const prize = appraisal.objectiveAt(at);
  const [enemy] = nearestTo(at, enemies, 1);
  if (prize && footing.objective > 0) {
    return `This ${prize.holder === side ? 'guards' : 'takes'} ${inSentence(prize.name)}.`;
  }
  if (!enemy) return 'No enemy is on the table yet.';
  if (at === posture.origin) {
    if (footing.command > 0) return 'From here it steadies the units beside it.';
    if (footing.cover > 0) return `It waits in cover for ${enemy.name}.`;
    return `Nothing is gained by moving, so it watches ${enemy.name}.`;
  }
  const reasons: [number, string][] = [
    [footing.advance - before.advance, `This closes with ${enemy.name}.`],
    [footing.errand - before.errand, `It is making for ${inSentence(errand?.name ?? '')}.`],
    [footing.command - before.command, 'From there it steadies the units beside it.'],
    [footing.prospect - before.prospect, 'From there it has a target next turn.'],
    [footing.cover - before.cover, `It takes cover in the ${terrainAt(view, at).name}.`],
    [footing.hindrance - before.hindrance, 'It was in a friend’s way.'],
    [escapes, 'The enemy can do less to it there.'],
  ];
  const gains = reasons.filter(([gain]) => gain > 0);
  return bestOf(gains, ([gain]) => gain)?.[1] ?? `From there it watches ${enemy.name}.`;
}

/** It speaks only of what both sides can see: never of a plot's square, nor of temperament. */
export function why(appraisal: Appraisal, choice: Choice): string {
  if (choice.attack) return whyAttack(appraisal, choice.attack);
  if (choice.deed?.kind === 'rally') return 'It will fight better once it has recovered.';
  if (choice.deed?.kind === 'plan') return 'It aims where it expects the enemy next turn.';
  return whyMove(appraisal, choice);
}
