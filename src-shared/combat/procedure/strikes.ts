import type { Rolling } from '../../dice/roll';
import { ATTACKER_ATTACK, DEFENDER_DEFENCE, type Input } from '../../rules/formulas/inputs';
import type { CellEffects } from '../cells';
import {
  plainStrike,
  type CombatRules,
  type Effort,
  type Forecast,
  type Strike,
} from '../mechanic';
import { poolValue, type Pool } from '../pool';
import { compile } from './compile';
import { cardsLeft, type Draw } from './draws';
import { stepsIn } from './lines';
import { programOdds } from './odds/odds';
import { mostDice, startingSlots, type Program } from './program';
import { runProgram, type Happening, type Run } from './resolve';
import { tell } from './tell';

// How a strike is handed to a program.

export function poolOf(strike: Strike, input: Input): Pool {
  const { striker, target, values } = strike;
  const given = values?.[input.key];
  if (given) return given;
  if (input.kind === 'card')
    return { label: input.name, base: cardsLeft(strike, input), modifiers: [] };
  if (input.key === ATTACKER_ATTACK.key) return striker.pool;
  return input.key === DEFENDER_DEFENCE.key
    ? target.pool
    : { label: input.name, base: input.usual, modifiers: [] };
}

const NONE: readonly number[] = [];

export function inputsFrom(strike: Strike, { inputs }: Program): readonly number[] {
  return inputs.length === 0 ? NONE : inputs.map((input) => poolValue(poolOf(strike, input)));
}

export function runStrike(program: Program, strike: Strike): Rolling<Run> {
  const names = { attacker: strike.striker.name, defender: strike.target.name };
  const story: Happening[] = [];
  strike.watch?.((rules) => stepsIn(tell(story, rules)));
  const rolling = runProgram(program, inputsFrom(strike, program), names, story);
  return strike.drew ? tellingDraws(rolling, strike.drew) : rolling;
}

function* tellingDraws(rolling: Rolling<Run>, drew: (draw: Draw) => void): Rolling<Run> {
  const run = yield* rolling;
  for (const one of run.story) if (one.did === 'draw') drew(one.draw);
  return run;
}

/** For a result that was picked by hand, which may still call for further rolls. */
export function runEffects(effect: CellEffects, strike: Strike, rules: CombatRules): Rolling<Run> {
  return runStrike(compile([{ do: 'apply', effect }], rules), strike);
}

export function strikeOdds(
  program: Program,
  strike: Strike,
  effort: Effort,
  simulation = effort,
): Forecast {
  return programOdds(program, inputsFrom(strike, program), effort, simulation);
}

/** The first roll that a strike's values take past the limit of a handful, whatever the dice do. */
export function surelyOverLimit(program: Program, strike: Strike): Forecast['overLimit'] {
  const slots = startingSlots(program, inputsFrom(strike, program));
  for (const step of program.instructions) {
    if (step.do !== 'roll' || step.reads.some((slot) => slot < program.instructions.length))
      continue;
    const [die, wanted] = [(step.when?.(slots) ?? true) && step.die(slots), step.count(slots)];
    const most = die ? mostDice(program, step.at, die) : Infinity;
    if (wanted > most) return { step: step.at, wanted, most };
  }
  return undefined;
}

/** A fight with no units. A value that is set, by its input's key, is final. Any other is its usual one. */
export function strikeWith(set: readonly (readonly [Input, number])[]): Strike {
  const valueOf = (wanted: Input): number =>
    set.findLast(([{ key }]) => key === wanted.key)?.[1] ?? 0;
  const { striker, target } = plainStrike(valueOf(ATTACKER_ATTACK), valueOf(DEFENDER_DEFENCE));
  const values = Object.fromEntries(
    set.map(([{ key, name }, base]) => [key, { label: name, base, modifiers: [] }]),
  );
  return {
    striker: { ...striker, name: 'Attacker' },
    target: { ...target, name: 'Defender' },
    values,
  };
}
