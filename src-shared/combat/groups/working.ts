import { z } from 'zod';
import { parseEffects } from '../../rules/effectWords';
import { rolledDice } from '../../rules/schema/fields';
import { sum } from '../../util/lists';
import type { WorkingFormat } from '../mechanic';
import { diceIn, handfulsIn, linesSchema, stepsIn } from '../procedure/lines';
import {
  handful,
  natureOfEffects,
  type EarnedRows,
  type Handful,
  type WorkingStep,
} from '../views';
import type { GroupsTable } from './table';

const groupsBreakdownSchema = z.strictObject({
  mechanic: z.literal('groups'),
  table: z.string(),
  faces: z.int(),
  attack: rolledDice,
  defence: rolledDice,
  /** The faces that cancelled, once for each pair. */
  cancelled: rolledDice,
  groups: z.array(z.strictObject({ target: z.int(), dice: rolledDice })),
  unused: rolledDice,
  /** The table as it read at the time, highest target first. */
  rows: z.array(z.strictObject({ target: z.int(), text: z.string() })),
  /** Any further rolls that the effects called for. */
  sequels: linesSchema.optional(),
});
export type GroupsBreakdown = z.infer<typeof groupsBreakdownSchema>;

export function groupsHandfuls(working: GroupsBreakdown): [Handful, Handful] {
  const { attack, defence, faces, cancelled } = working;
  return [
    handful('Attack', attack, faces, { cancelled, look: 'attack' }),
    handful('Defence', defence, faces, { cancelled, look: 'defence' }),
  ];
}

/** What a group earned, in the words of the table at the time. */
export function earnedBy({ rows }: GroupsBreakdown, target: number): string {
  return rows.find((row) => row.target === target)?.text ?? '';
}

export function earnedRows(
  label: string,
  faces: number,
  rows: GroupsBreakdown['rows'],
  { groups, unused }: Pick<GroupsBreakdown, 'groups' | 'unused'>,
): EarnedRows {
  return {
    label,
    faces,
    rows: rows.map(({ target, text }) => ({
      label: `${target}+`,
      text,
      groups: groups.filter((group) => group.target === target).map(({ dice }) => dice),
    })),
    missed: groups.length === 0 ? `${sum(unused)} left` : null,
  };
}

export const groupsWorking: WorkingFormat<GroupsTable, GroupsBreakdown> = {
  schema: groupsBreakdownSchema,

  dice({ faces, attack, defence, cancelled, unused, groups, sequels }) {
    const lists = [attack, defence, cancelled, unused, ...groups.map(({ dice }) => dice)];
    return [...lists.map((dice) => ({ faces, dice })), ...diceIn(sequels)];
  },

  view(working) {
    const { table, faces, rows, sequels } = working;
    const handfuls = groupsHandfuls(working);
    const rolls = handfuls.map((one): WorkingStep => ({ kind: 'dice', handful: one }));
    return {
      showsPools: true,
      steps: [
        ...rolls,
        { kind: 'rows', ...earnedRows(table, faces, rows, working) },
        ...stepsIn(sequels),
      ],
      handfuls: [...handfuls, ...handfulsIn(sequels)],
    };
  },

  harmsStriker: () => false,

  nature(working, names) {
    const earned = working.groups.map(({ target }) => earnedBy(working, target));
    const effects = parseEffects(earned.join(' + '), names);
    // A row fails to read only if it names a marker that has since been renamed or deleted.
    return effects.ok ? natureOfEffects(effects.value) : 'more';
  },
};
