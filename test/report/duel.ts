import type { Ruleset } from '#shared/rules/schema/ruleset';
import { type Layout, Skirmish } from '../support/skirmish';

/**
 * Every attack is one die against one, and costs 2 SP on a 4, 5 or 6 that is not cancelled. That
 * is 15 throws of the 36, so a blow is expected to take 30/36 = 5/6 SP.
 */
export function oneDieRules(ruleset: Ruleset): void {
  ruleset.modifiers = [];
  for (const type of ruleset.unitTypes) {
    Object.assign(type, { melee: 1, morale: 1, sp: 6 });
    type.shooting &&= 1;
    type.bombard &&= 1;
    delete type.longShot;
  }
  for (const table of ruleset.tables) {
    if (table.mechanic !== 'groups') continue;
    table.rows = [{ target: 4, effects: [{ kind: 'loss', sp: 2 }] }];
  }
}

export const BLOW = 5 / 6;
export const [HIT, MISS] = ['6 1', '1 2'];

export function duel(layout: Partial<Layout> = {}): Skirmish {
  return new Skirmish({
    blue: { Guards: 'line-infantry B6', Rifles: 'line-infantry E6' },
    red: { Militia: 'line-infantry B4', Jaegers: 'line-infantry E4' },
    ...layout,
    rules(ruleset) {
      oneDieRules(ruleset);
      layout.rules?.(ruleset);
    },
  });
}

/** Red draws blood on turn 1. Blue draws level, goes ahead on turn 2, and breaks Red on turn 3. */
export function comeback(layout: Partial<Layout> = {}): Skirmish {
  const game = duel(layout);
  game.order('Guards', { shoot: 'Militia' }, MISS).pass();
  game.order('Militia', { shoot: 'Guards' }, HIT).pass();
  game.order('Guards', { shoot: 'Militia' }, HIT).order('Rifles', { shoot: 'Jaegers' }, HIT);
  game.pass().order('Jaegers', { shoot: 'Rifles' }, MISS).pass();
  return game.order('Guards', { to: 'B5', melee: 'Militia' }, `${HIT} ${MISS}`);
}
