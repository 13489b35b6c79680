import { whyIdle } from '#shared/battle/engine/idleness';
import { act, startBattle, startUmpiring } from '#shared/battle/history/history';
import { readyUnits } from '#shared/battle/sequences/sequences';
import { counterOf } from '#shared/battle/state/counters';
import { viewFor } from '#shared/battle/view';
import { FACINGS } from '#shared/grid/facing';
import { checkScenario } from '#shared/rules/validate/scenario';
import { describeProblem, unwrap } from '#shared/util/result';
import { Hosted } from '../battle/umpiring';
import { standardRules } from '../support/shipped';
import { orderOf, type Plan } from '../support/skirmish';

/** Units by id: a type and a square, then any of a facing, a `@command`, `called`, `hidden`, `blank` or `3sp`. */
type Army = Record<string, string>;

export interface Setup {
  blue?: Army;
  red?: Army;
  /** Lists are added to the standard rules', and anything else replaces theirs. */
  rules?: Record<string, unknown>;
  /** In place of the standard rules. */
  ruleset?: object;
  scenario?: Record<string, unknown>;
  umpired?: boolean;
}

export function apply(effect: string, when?: string, times?: string) {
  return { do: 'apply', effect, ...(when && { when }), ...(times && { times }) };
}

/** Rolls some dice, whose total is then `score`. */
export function rolling(count = 1) {
  return [
    { do: 'roll', name: 'dice', count },
    { do: 'sum', name: 'score', dice: 'dice' },
  ];
}

/** Rules with some moments, each given as `at for`, a name and its steps. */
export function moments(...all: [when: string, name: string, steps: object[], more?: object][]) {
  const idOf = (name: string) => name.toLowerCase().replaceAll(' ', '-');
  return {
    procedures: all.map(([, name, steps]) => ({ id: idOf(name), name, steps })),
    moments: all.map(([when, name, , more]) => {
      const [at, subject = 'unit'] = when.split(' ');
      return { at, for: subject, procedure: idOf(name), ...more };
    }),
  };
}

/** Every attack takes so many SP, with no dice and no reply. */
export function sureHits(effect = '1 SP', rules: Record<string, unknown> = {}) {
  const procedures = [
    ...((rules.procedures as object[]) ?? []),
    { id: 'hit', name: 'Hit', steps: [apply(effect)] },
  ];
  return { ...rules, procedures, combat: { melee: 'hit', shooting: 'hit', artillery: 'hit' } };
}

export function draftOf({
  blue = { us: 'spearmen D6' },
  red = { them: 'spearmen D2' },
  rules = {},
  ruleset: own,
  scenario,
}: Setup) {
  const ruleset = structuredClone(own) ?? standardRules();
  for (const [key, value] of Object.entries(rules))
    ruleset[key] = Array.isArray(value) ? [...(ruleset[key] ?? []), ...value] : value;
  const units = [blue, red].flatMap((army, side) =>
    Object.entries(army).map(([id, text]) => {
      const [type, at, ...words] = text.split(' ');
      const concealed = words.find((word) => word === 'hidden' || word === 'blank');
      const sp = words.find((word) => word.endsWith('sp'));
      return {
        ...{
          id,
          name: id,
          side,
          type,
          at,
          facing: FACINGS.find((one) => words.includes(one)) ?? (side ? 'south' : 'north'),
        },
        command: words.find((word) => word.startsWith('@'))?.slice(1) ?? null,
        arrives: words.includes('called') ? 'called' : null,
        ...(sp && { sp: parseInt(sp) }),
        ...(concealed && { concealed }),
      };
    }),
  );
  const commandsOf = (side: number) =>
    [...new Set(units.flatMap((unit) => (unit.side === side && unit.command) || []))].map((id) => ({
      id,
      name: id,
    }));
  return {
    ...{ id: 'game', name: 'Game', turnLimit: 10, firstSide: 0, board: { columns: 9, rows: 8 } },
    sides: [
      { name: 'Blue', edge: 'south', commands: commandsOf(0) },
      { name: 'Red', edge: 'north', commands: commandsOf(1) },
    ],
    ...{ units, ruleset, ...scenario },
  };
}

export function problemsIn(setup: Setup): string[] {
  const checked = checkScenario(draftOf(setup));
  return checked.ok ? [] : checked.problems.map(describeProblem);
}

/** A small battle in which every die and card waits to be given. */
export class Game extends Hosted {
  constructor(setup: Setup) {
    const start = setup.umpired ? startUmpiring : startBattle;
    super(start(unwrap(checkScenario(draftOf(setup))), 1, { then: 'table' }));
  }

  order(unit: string, plan?: Plan): this {
    return this.take(orderOf(unit, plan));
  }

  refusal(unit: string, plan?: Plan): string {
    return this.why(orderOf(unit, plan));
  }

  pass(times = 1): this {
    for (let time = 0; time < times; time++) this.take({ type: 'pass' });
    return this;
  }

  /** Says which card came up. */
  draw(...names: string[]): this {
    for (const name of names) {
      const face = this.state.owed.symbols.indexOf(name) + 1;
      this.battle = unwrap(act(this.battle, { type: 'roll', dice: [face] }, { then: 'table' }));
    }
    return this;
  }

  get ready(): string {
    return readyUnits(this.state)
      .map(({ id }) => id)
      .sort()
      .join(' ');
  }

  /** Who is asked for what. */
  get asked(): string {
    const { owed } = this.state;
    return owed ? (owed.kind === 'dice' ? `${owed.who}: ${owed.purpose}` : owed.text) : '';
  }

  idle(id: string) {
    return whyIdle(viewFor('host', this.state), this.unit(id));
  }

  counter(id: string, through: string): number {
    const unit = this.unit(through);
    return counterOf(
      this.state,
      this.state.ruleset.counters.find((one) => one.id === id),
      { unit, side: unit.side },
    );
  }
}
