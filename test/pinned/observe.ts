// What can be observed of a battle, in a form that does not depend on how the source stores it.
import { seek, type Battle } from '#shared/battle/history/history';
import { eventsFor } from '#shared/battle/news';
import type { BattleState } from '#shared/battle/state/state';
import { gunOf } from '#shared/battle/state/units';
import { viewFor, type Viewer } from '#shared/battle/view';
import { narrate } from '#shared/present/narration/narrate';
import { timelineOf } from '#shared/present/timeline';
import { movementSchema } from '#shared/rules/schema/movement';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { memoize } from '#shared/util/memoize';
import { createHash } from 'node:crypto';

/** JSON with its keys in order, so that the order in which fields were written plays no part. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function digest(value: unknown): string {
  return createHash('sha256').update(canonical(value)).digest('hex').slice(0, 8);
}

/** Fire that has yet to land: whose, when, where and from which gun. */
function plannedFire({ plots }: BattleState) {
  return plots.map((plot) => [plot.side, plot.turn, plot.square, gunOf(plot)]);
}

/** What the players are being asked for. */
export function describeOwed({ owed }: BattleState): string {
  if (!owed) return '';
  if (owed.kind === 'question') return `${owed.text} ${owed.choices.join(' / ')}`;
  return `${owed.who}, ${owed.purpose}: ${owed.count}d${owed.faces}`;
}

const digests = new WeakMap<object, string>();

/** For the large parts of a state, which seldom change. */
function digestOnce(part: object): string {
  if (!digests.has(part)) digests.set(part, digest(part));
  return digests.get(part)!;
}

/** The recordings are of rules that had no place for these parts. One that changes play is kept. */
const asRecorded = memoize((ruleset: Ruleset): object => {
  const later = ['procedures', 'stats', 'dice', 'counters', 'decks', 'moments'];
  const isEmpty = ([key, value]: [string, unknown]) =>
    key === 'summary' ||
    (later.includes(key) && JSON.stringify(value) === '[]') ||
    (key === 'movement' && canonical(value) === canonical(movementSchema.parse({})));
  return Object.fromEntries(Object.entries(ruleset).filter((field) => !isEmpty(field)));
});

export function observe(state: BattleState) {
  const { turn, acting, verdict, seats, objectives, generator, setting, board, ruleset } = state;
  return {
    ...{ turn, acting, verdict, seats, objectives, generator },
    table: [setting, board, asRecorded(ruleset)].map(digestOnce),
    units: Object.values(state.units).map(({ lastHit, ...unit }) => {
      return digest({ ...unit, lastHit: state.umpired ? null : lastHit });
    }),
    fire: plannedFire(state),
    owed: describeOwed(state),
    timeline: turn > 0 ? timelineOf(state) : null,
  };
}

/** The latest entry of the log, as one viewer reads it. */
export function told({ state, log, cursor }: Battle, viewer: Viewer): string[] {
  const view = viewFor(viewer, state);
  const events = eventsFor(view, log[cursor - 1]?.events ?? []);
  return narrate(view, events).map(({ subject, text }) => `${subject} ${text}`.trim());
}

/** One line for each point of the log: a digest of all that can be observed, then what was told. */
export function transcript(battle: Battle): string {
  const lines: string[] = [];
  let at = battle;
  for (let cursor = 0; cursor <= battle.log.length; cursor++) {
    at = seek(at, cursor);
    const dice = at.log[cursor - 1]?.rolls.map((roll) => roll.dice);
    const seen = digest([observe(at.state), dice, told(at, 'public'), told(at, 0)]);
    const asked = describeOwed(at.state);
    lines.push([seen, ...told(at, 'host'), asked && `[${asked}]`].join(' ').trim());
  }
  return `${lines.join('\n')}\n`;
}
