import { poolLimit } from '../util/limits';
import { type Failure, type Result, fail, ok } from '../util/result';
import { counted } from '../util/words';
import type { DiceRequest } from './requests';

/**
 * Reads real dice as people type them: `665322` with one key a die, or `6 6 5` or `6,6,5`.
 * On a d10, `0` is 10. Larger dice need something between the numbers.
 */
export function parseDice(text: string, faces: number): Result<number[]> {
  const words = text
    .normalize('NFKC')
    .split(/[\s,;+]+/)
    .filter((word) => word !== '');
  const stray = words.find((word) => !/^\d+$/.test(word));
  if (stray !== undefined) {
    return fail('bad-die', `"${stray}" is not a die. Type the faces, from 1 to ${faces}.`);
  }
  const keys = words.flatMap((word) => {
    const isOneDie = faces > 10 || (faces === 10 && word === '10');
    return isOneDie ? [word] : word.split('');
  });
  const dice = keys.map((key) => (showsZeroForTop(faces, key) ? faces : Number(key)));
  return refuseFaces(dice, faces) ?? ok(dice);
}

function showsZeroForTop(faces: number, key: string): boolean {
  return (faces === 10 && key === '0') || (faces === 100 && key === '00');
}

export function refuseFaces(dice: readonly number[], faces: number): Failure | null {
  const bad = dice.find((die) => !Number.isInteger(die) || die < 1 || die > faces);
  if (bad === undefined) return null;
  const advice = faces > 10 && bad > faces ? ' Put a space between dice.' : '';
  return fail('bad-die', `A d${faces} has no ${bad}.${advice}`);
}

/** A pool of the wrong size is the players' affair, up to the pool limit. */
export function refuseRoll(dice: readonly number[], count: number, faces: number): Failure | null {
  const most = Math.max(count, poolLimit(faces));
  if (dice.length <= most) return refuseFaces(dice, faces);
  return fail('limit', `That is ${dice.length} dice. The limit is ${most}.`);
}

/** Why real dice cannot answer a request. Only a pool may be of another size than was asked for. */
export function refuseTyped(dice: readonly number[], request: DiceRequest): Failure | null {
  const { count, faces, pool } = request;
  if (pool || dice.length === count) return refuseRoll(dice, count, faces);
  const needed = counted(count, 'die', 'dice');
  return fail('bad-die', `This roll takes exactly ${needed}, not ${dice.length}.`);
}
