import { setUp } from '#shared/battle/engine/setUp';
import { isPlaced, terrainAt } from '#shared/battle/movement/ground';
import { canLeaveFrom, waysOf } from '#shared/battle/movement/routes';
import type { Situation, Unit } from '#shared/battle/state/state';
import { findUnit, typeOf } from '#shared/battle/state/units';
import { SCENARIOS } from '#shared/files/shipped';
import { gridOf } from '#shared/grid/grid';
import type { Scenario } from '#shared/rules/schema/scenario';
import { didYouMean } from '#shared/util/nearest';
import { fail, ok, type Result } from '#shared/util/result';
import { counted, folded, listed, quoted } from '#shared/util/words';
import { aligned, print, refuse, type OutputOptions } from '../output';
import { readDocument, refuseUnknown } from './sources';

export interface MovesOptions extends OutputOptions {
  unit: string;
}

/** With more units than this, a refusal does not list them. */
const MOST_LISTED = 30;

async function findScenario(idOrFile: string): Promise<Result<Scenario>> {
  const shipped = SCENARIOS.find(idOrFile);
  if (shipped) return ok(shipped);
  const parsed =
    refuseUnknown(idOrFile, 'scenario', SCENARIOS.ids) ??
    (await readDocument(idOrFile, ['scenario']));
  return parsed.ok ? ok(parsed.value.document.scenario) : parsed;
}

/** By its id or, if no other has it, its name. */
function unitNamed(view: Situation, wanted: string): Result<Unit> {
  const [namesake, another] = Object.values(view.units).filter(
    ({ name }) => folded(name) === folded(wanted),
  );
  const unit = findUnit(view, wanted) ?? (another ? undefined : namesake);
  if (unit) return ok(unit);
  const ids = Object.keys(view.units);
  const all = ids.length > MOST_LISTED ? '' : ` Choose ${listed(ids, 'or')}.`;
  const advice = didYouMean(wanted, ids) || all;
  return fail('missing', `There is no unit with the id ${quoted(wanted)}.${advice}`, '--unit');
}

export async function moves(idOrFile: string, options: MovesOptions): Promise<void> {
  const scenario = await findScenario(idOrFile);
  if (!scenario.ok) return refuse(scenario, idOrFile);
  const view = setUp(scenario.value, 0);
  const found = unitNamed(view, options.unit);
  if (!found.ok) return refuse(found, idOrFile);
  const unit = found.value;
  if (!isPlaced(unit)) {
    const cause = `${unit.name} is a reinforcement, and is not on the board at the set-up.`;
    return refuse(fail('not-placed', cause, '--unit'), idOrFile);
  }

  const grid = gridOf(view.board);
  const ends = waysOf(view, unit)
    .slice(1)
    .sort((a, b) => a.cost - b.cost || a.cell - b.cell)
    .map(({ cell, cost }) => ({ square: grid.squareOf(cell), cost }));
  print({ moves: ends }, options, () => {
    const who = `${unit.name} in ${unit.at}, with Move ${typeOf(view, unit).move},`;
    const exits = [unit.at, ...ends.map(({ square }) => square)].filter((square) =>
      canLeaveFrom(view, unit, square),
    );
    const rows = ends.map(({ square, cost }) => [
      square,
      terrainAt(view, square).name,
      String(cost),
    ]);
    const table = aligned([['To', 'Terrain', 'Cost'], ...rows], (column) => column === 2);
    return [
      ends.length > 0
        ? `${who} can reach ${counted(ends.length, ...grid.words)}.\n\n${table}`
        : `${who} can reach no other ${grid.words[0]}.`,
      ...(exits.length > 0 ? [`It can leave the board from ${listed(exits, 'or')}.`] : []),
    ].join('\n\n');
  });
}
