import type { FormulaSource } from '../../rules/schema/values';
import type { TableName } from '../mechanic';
import type { ProcedureStep } from './schema';

// A table that is named in place of a procedure stands for these steps.

export function cancelAndGroupSteps(
  table: string,
  attack: FormulaSource = 'attacker.attack',
  defence: FormulaSource = 'defender.defence',
): ProcedureStep[] {
  return [
    { do: 'roll', name: 'attack', by: 'attacker', count: attack },
    { do: 'roll', name: 'defence', by: 'defender', count: defence },
    { do: 'cancel', dice: 'attack', against: 'defence' },
    { do: 'group', dice: 'attack', table },
  ];
}

/** For the effect `Roll on`. `null` for a table that is not fought by steps. */
export function stepsToRollOn({ id, mechanic }: TableName): ProcedureStep[] | null {
  if (mechanic === 'groups') return cancelAndGroupSteps(id);
  return mechanic === 'lookup'
    ? [{ do: 'read', table: id, by: 'defender', columnOf: 'defender' }]
    : null;
}
