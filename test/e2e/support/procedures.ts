import { readJson, shipped } from './battle';

const KNOWN = readJson(new URL('../../procedures/known-chances.json', import.meta.url)).rules;

/** Symbol dice, then a save for each hit. A flag is the target's choice. */
const VOLLEY = {
  id: 'volley',
  name: 'Volley',
  steps: [
    { do: 'roll', name: 'shots', count: '7 - range - defender.cover', die: 'battle' },
    { do: 'count', name: 'hits', dice: 'shots', faces: ['foot', 'blast'] },
    { do: 'count', name: 'flags', dice: 'shots', faces: ['flag'] },
    { do: 'roll', name: 'saves', by: 'defender', count: 'hits' },
    { do: 'count', name: 'saved', dice: 'saves', atLeast: 'defender.save' },
    { do: 'apply', effect: '1 SP', times: 'hits - saved' },
    { do: 'apply', effect: '1 SP or Retire', times: 'flags' },
    { do: 'apply', effect: 'Ammunition -1', to: 'attacker' },
  ],
};

/** The standard rules, with shooting by `VOLLEY`, a counter, and the known procedures to hand. */
export function volleyRules() {
  const { ruleset } = shipped('scenarios/mirror');
  for (const [list, items] of Object.entries<object[]>(KNOWN)) {
    ruleset[list] = [...(ruleset[list] ?? []), ...items];
  }
  ruleset.procedures.push(VOLLEY);
  ruleset.counters = [{ id: 'ammunition', name: 'Ammunition', start: 3 }];
  ruleset.combat.shooting = 'volley';
  return ruleset;
}
