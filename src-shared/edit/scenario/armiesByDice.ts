import { produce } from 'immer';
import { lookUp } from '../../combat/procedure/patterns';
import { describeDirection } from '../../rules/schema/direction';
import { commanderTrait } from '../../rules/schema/ruleset';
import { SIDES, type Side } from '../../rules/schema/side';
import { count, groupedBy } from '../../util/lists';
import { addPattern } from '../addPattern';
import type { CommandPattern } from '../commandPatterns';
import type { ScenarioDraft, UnitDraft } from './draft';
import { withOwnRules } from './ownRules';
import { typeOfUnit } from './units';

const FACES = 6;

/** Each face leaves out a different third of the units. */
function armyTable(
  scenario: ScenarioDraft,
  side: Side,
  units: readonly UnitDraft[],
): CommandPattern {
  const spare = Math.floor(units.length / 3);
  const types = units.map(({ type }) => type);
  const rows = count(FACES).map((face): [number, number, string] => {
    const first = Math.floor((face * units.length) / FACES);
    const chosen = units.filter((_, at) => (at - first + units.length) % units.length >= spare);
    // In one order, so that the same army reads the same in every row.
    const sorted = chosen.toSorted((a, b) => types.indexOf(a.type) - types.indexOf(b.type));
    const arrivals = [...groupedBy(sorted, ({ type }) => type)].map(([of, { length }]) =>
      describeDirection({ kind: 'arrive', units: length, of }, scenario.ruleset),
    );
    return [face + 1, face + 1, arrivals.join(' + ')];
  });
  const name = `Army of ${scenario.sides[side].name.trim().slice(0, 150)}`;
  return {
    title: name,
    summary: '',
    tables: [{ ...lookUp('army', name, ['Army'], rows), dice: `1d${FACES}` }],
    moment: { at: 'battleStart', for: 'side', side, procedure: 'army' },
  };
}

/** Commanders always turn up. So does a type with reinforcements, which a call would bring on early. */
function isDiced(scenario: ScenarioDraft, unit: UnitDraft): boolean {
  const fellows = scenario.units.filter(
    ({ side, type }) => side === unit.side && type === unit.type,
  );
  const isCommander = typeOfUnit(scenario, unit)?.traits.includes(commanderTrait(scenario.ruleset));
  return !isCommander && fellows.every(({ arrives }) => arrives === null);
}

/**
 * The scenario with a table for each side, whose die says which of the units that now start on the
 * board turn up. `chance` is random, from 0 to 1.
 */
export function withArmiesByDice(scenario: ScenarioDraft, chance: number): ScenarioDraft {
  const diced = scenario.units.filter((unit) => isDiced(scenario, unit));
  const withTables = withOwnRules(scenario, (rules) => {
    for (const side of SIDES) {
      const units = diced.filter((unit) => unit.side === side);
      if (units.length > 0) addPattern(rules, armyTable(scenario, side, units), chance);
    }
  });
  return produce(withTables, ({ units }) => {
    for (const unit of units) if (diced.some(({ id }) => id === unit.id)) unit.arrives = 'called';
  });
}
