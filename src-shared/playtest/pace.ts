/** Fewer battles than this may all finish at one instant, on different cores. */
const FEWEST_TIMED = 16;

/**
 * Times the later battles of a run, since workers start slowly. Clock readings are in milliseconds.
 * The function that it gives is told of progress, and answers with the seconds for one battle.
 */
export function paceFrom(began: number): (played: number, now: number) => number {
  let since = { played: 0, time: began };
  let next = since;
  return (played, now) => {
    if (played >= Math.max(FEWEST_TIMED, 2 * next.played))
      [since, next] = [next, { played, time: now }];
    return (now - since.time) / 1000 / (played - since.played);
  };
}
