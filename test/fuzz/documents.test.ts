import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Battle, act, seek, startBattle } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { seededChance } from '#shared/dice/generator';
import { parseDocument } from '#shared/files/document';
import { random } from '#shared/opponent/players';
import { narrate } from '#shared/present/narration/narrate';
import { unwrap } from '#shared/util/result';
import { edited, frozenText, openBattle, saveBattle } from '../support/documents';
import { mutatedBytes, runs } from './mutate';

const ODD_VALUES = [
  undefined,
  null,
  true,
  0,
  1,
  2,
  -1,
  0.5,
  1e9,
  '',
  'x',
  'A1',
  'AV48',
  'wood',
  [],
  {},
];

function pathsIn(value: unknown, prefix = ''): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) => [
    prefix + key,
    ...pathsIn(part, `${prefix}${key}.`),
  ]);
}

function playOn(battle: Battle): void {
  const chance = seededChance(1);
  narrate(
    battle.state,
    battle.log.flatMap(({ events }) => events),
  );
  for (let actions = 0; actions < 12 && !battle.state.verdict; actions++) {
    const action = battle.state.owed
      ? ({ type: 'roll', dice: null } as const)
      : random(viewFor('host', battle.state), chance);
    battle = unwrap(act(battle, action));
  }
}

/** Whether it opened. What opens must be playable, and a refusal must be in words. */
function tryToOpen(input: string | Uint8Array): boolean {
  const parsed = parseDocument(input);
  if (!parsed.ok) {
    for (const { message } of parsed.problems)
      expect(message).not.toMatch(/Invalid|undefined|\[object/);
    return false;
  }
  const { document } = parsed.value;
  if (document.kind === 'scenario') playOn(startBattle(document.scenario, 1));
  if (document.kind === 'battle') {
    playOn(document.battle);
    playOn(seek(document.battle, 1));
  }
  return true;
}

const TEXTS = {
  ruleset: () => frozenText('ruleset'),
  scenario: () => frozenText('scenario'),
  'version 1 battle': () => frozenText('battle-roll-owed'),
  battle: () => saveBattle(openBattle(frozenText('battle'))),
  'battle with a roll owed': () => saveBattle(openBattle(frozenText('battle-roll-owed'))),
};

test.each(Object.entries(TEXTS))(
  'a %s with any one field changed is refused in words, or can be played',
  (_name, text) => {
    const original: unknown = JSON.parse(text());
    const edits = fc.tuple(fc.constantFrom(...pathsIn(original)), fc.constantFrom(...ODD_VALUES));
    const opened = fc
      .sample(edits, runs(30))
      .map(([path, value]) => tryToOpen(JSON.stringify(edited(original, { [path]: value }))));
    expect(new Set(opened)).toEqual(new Set([true, false]));
  },
);

test('so is a file with any few bytes changed', () => {
  const bytes = Buffer.from(frozenText('battle-roll-owed'));
  fc.assert(
    fc.property(mutatedBytes(bytes), (file) => void tryToOpen(file)),
    runs(100),
  );
});
