import { shipped } from './battle';

/** Its target always retires, and loses more often to a stronger attack. */
const SHOVE = {
  id: 'shove',
  name: 'Shove',
  reply: 'none',
  steps: [
    { do: 'roll', name: 'blows', count: 'attacker.attack' },
    { do: 'count', name: 'sixes', dice: 'blows', atLeast: 6 },
    { do: 'apply', effect: '1 SP', times: 'min(sixes, 2)' },
    { do: 'apply', effect: 'Retire' },
  ],
};

/** For `openSkirmish`: three Blue units close on one, under rules that leave much to choose. */
export function hexSkirmish() {
  const { ruleset } = shipped('scenarios/mirror');
  ruleset.procedures = [...(ruleset.procedures ?? []), SHOVE];
  ruleset.combat.melee = 'shove';
  ruleset.switches.advance = true;
  ruleset.movement = {
    zone: 'front',
    combine: ['melee'],
    fallBack: 'chosen',
    advanceByChoice: true,
  };
  const unit = (name: string, type: string, side: number, at: string) => {
    return { id: name.toLowerCase(), name, type, side, at, facing: side === 0 ? 'north' : 'south' };
  };
  return {
    ruleset,
    board: { columns: 8, rows: 8, grid: 'hexColumns', terrain: { E5: 'hill', F5: 'hill' } },
    units: [
      unit('Guards', 'line-infantry', 0, 'C5'),
      unit('Hussars', 'cavalry', 0, 'D6'),
      unit('Pikes', 'pikemen', 0, 'E4'),
      unit('Militia', 'line-infantry', 1, 'D3'),
      unit('Battery', 'field-guns', 1, 'G2'),
    ],
  };
}
