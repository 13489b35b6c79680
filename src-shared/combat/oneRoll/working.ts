import { z } from 'zod';
import { sum } from '../../util/lists';
import { listed, present, signed } from '../../util/words';
import type { WorkingFormat } from '../mechanic';
import { handful, type ShownSum, type WorkingStep } from '../views';
import type { OneRollTable } from './table';

/** One line of the AP sum: a member, or a modifier that the whole party has. */
const powerLineSchema = z.strictObject({
  label: z.string(),
  /** What it adds up from. */
  parts: z.array(z.strictObject({ label: z.string(), power: z.number() })),
  /** Why it adds nothing, or what else it is doing. */
  note: z.string(),
  power: z.number(),
});
export type PowerLine = z.infer<typeof powerLineSchema>;

/** What the damage did on reaching one member. */
const placingSchema = z.strictObject({
  member: z.string(),
  name: z.string(),
  reaching: z.int(),
  dealt: z.int(),
  hpLeft: z.int(),
  /** Protection kept it on its feet. */
  spared: z.boolean(),
  /** Taken from what rolled on. */
  tax: z.int(),
});
export type DamagePlacing = z.infer<typeof placingSchema>;

const oneRollBreakdownSchema = z.strictObject({
  mechanic: z.literal('oneRoll'),
  table: z.string(),
  lines: z.array(powerLineSchema),
  power: z.int(),
  /** The damage for each face, as the table read at the time. */
  row: z.array(z.int()),
  /** `null` when there was no AP to roll for. */
  die: z.int().nullable(),
  damage: z.int(),
  /** The most that could reach flyers, where only some of the enemy fly. */
  aloft: z.int().nullable(),
  placings: z.array(placingSchema),
  /** Damage that found nobody. */
  lost: z.int(),
});
export type OneRollBreakdown = z.infer<typeof oneRollBreakdownSchema>;

/** The note on a fallen member's line. */
export const IS_DOWN = 'is down';

/** `1d6 6, attack +1, chain −1.5`, or why the line adds nothing. */
export function describeLine({ parts, note }: PowerLine): string {
  const each = parts.map(({ label, power }, at) => {
    if (label.endsWith(signed(power))) return label;
    return at === 0 ? `${label} = ${power}` : `${label} ${signed(power)}`;
  });
  return [note, each.join(', ')].filter(Boolean).join(' ');
}

export function describePlacing({ dealt, hpLeft, spared, tax }: DamagePlacing): string {
  if (hpLeft === 0) return `takes ${dealt} and falls${tax > 0 ? `; ${tax} lost rolling on` : ''}`;
  return `takes ${dealt}, ${spared ? 'protected at' : 'left with'} ${hpLeft} HP`;
}

/** `9 damage, felling Bandit`. */
export function describePartyAttack({ damage, placings }: OneRollBreakdown): string {
  if (damage === 0) return 'No damage';
  const fallen = placings.filter(({ hpLeft }) => hpLeft === 0).map(({ name }) => name);
  if (fallen.length === 0) return `${damage} damage`;
  return `${damage} damage, felling ${fallen.length > 2 ? `${fallen.length} members` : listed(fallen)}`;
}

/** The AP sum, less the members who are down. */
export function shownPower({ lines, power }: Pick<OneRollBreakdown, 'lines' | 'power'>): ShownSum {
  const isRounded = power > 0 && !Number.isInteger(sum(lines.map((line) => line.power)));
  return {
    lines: lines
      .filter(({ note }) => note !== IS_DOWN)
      .map((line) => {
        const detail = describeLine(line);
        const amount = detail ? `${line.power}` : signed(line.power);
        return { label: line.label, detail, amount, idle: line.power === 0 };
      }),
    total: {
      label: 'Attack power',
      detail: isRounded ? 'rounded down' : '',
      amount: `${power} AP`,
    },
  };
}

function damageSteps(working: OneRollBreakdown): WorkingStep[] {
  const { table, power, row, die, aloft, placings, lost } = working;
  if (die === null) return [{ kind: 'note', text: 'No AP, so no roll.' }];
  const items = present([
    aloft !== null && { text: `At most ${aloft} can reach the flyers.` },
    ...placings.map((one) => ({
      name: one.name,
      text: describePlacing(one),
      grave: one.hpLeft === 0,
    })),
    lost > 0 && { text: `${lost} left over, with nobody to take it.` },
  ]);
  const label = `${table}: damage at ${power} AP`;
  return [
    { kind: 'faces', label, values: row, unit: 'damage', rolled: die },
    { kind: 'list', label: 'Where the damage went', items },
  ];
}

export const oneRollWorking: WorkingFormat<OneRollTable, OneRollBreakdown> = {
  schema: oneRollBreakdownSchema,
  dice: ({ die, row }) => (die === null ? [] : [{ faces: row.length, dice: [die] }]),
  view(working) {
    const { die, power, row } = working;
    return {
      showsPools: false,
      steps: [{ kind: 'sum', ...shownPower(working) }, ...damageSteps(working)],
      handfuls: die === null ? [] : [handful(`${power} AP`, [die], row.length)],
    };
  },
  harmsStriker: () => false,

  nature: ({ damage }) => (damage === 0 ? 'nothing' : 'more'),
};
