import type { Table } from '../rules/schema/table';
import { cancelAndGroup } from './groups/mechanic';
import { rollAndLookUp } from './lookup/mechanic';
import type { Mechanic } from './mechanic';
import { oneRoll } from './oneRoll/mechanic';

const MECHANICS: { [T in Table as T['mechanic']]: Mechanic<T> } = {
  groups: cancelAndGroup,
  lookup: rollAndLookUp,
  oneRoll,
};

export function mechanicOf(table: Table): Mechanic<Table> {
  return MECHANICS[table.mechanic];
}
