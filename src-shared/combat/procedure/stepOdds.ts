import type { Distribution } from '../../dice/distribution';
import type { CombatRules, Effort, Forecast, Strike } from '../mechanic';
import { compile } from './compile';
import { lastValueOdds } from './odds/odds';
import { hasEffects, type Procedure } from './schema';
import { inputsFrom, strikeOdds } from './strikes';

/** What one step comes to by itself. A reroll or a cancelling has no result of its own. */
export type StepOdds =
  | { kind: 'number'; distribution: Distribution; margin: number }
  | { kind: 'effects'; forecast: Forecast }
  | null;

/** For a roll, the number is how many dice it takes. */
export function stepOdds(
  { steps }: Procedure,
  at: number,
  strike: Strike,
  rules: CombatRules,
  effort: Effort,
): StepOdds {
  const step = steps[at];
  if (!step || step.do === 'reroll' || step.do === 'cancel') return null;
  const upToIt = [...steps.slice(0, at).filter((one) => !hasEffects(one)), step];
  if (hasEffects(step))
    return { kind: 'effects', forecast: strikeOdds(compile(upToIt, rules), strike, effort) };
  if (step.do === 'roll') upToIt.push({ do: 'count', name: '#', dice: step.name });
  const program = compile(upToIt, rules);
  return { kind: 'number', ...lastValueOdds(program, inputsFrom(strike, program), effort) };
}
