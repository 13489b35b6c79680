import { tableSchema } from '#shared/combat/mechanics';
import type { Ruleset } from '#shared/rules/schema/ruleset';
import { scenarioSchema, type Scenario } from '#shared/rules/schema/scenario';
import { type SequenceKind, withSequence } from '#shared/rules/schema/sequence';
import { checkScenario } from '#shared/rules/validate/scenario';
import { assertDefined, unwrap } from '#shared/util/result';
import { byOneRoll } from '../support/parties';
import { scenarioNamed } from '../support/shipped';
import barrow from './scenarios/barrow.json' with { type: 'json' };
import mirror from './scenarios/mirror.json' with { type: 'json' };
import riverCrossing from './scenarios/river-crossing.json' with { type: 'json' };
import zeroHour from './scenarios/zero-hour.json' with { type: 'json' };

function byLookUp(ruleset: Ruleset): void {
  const loss = [{ kind: 'loss', sp: 2 }];
  const legend = [
    { code: 'AL', attacker: loss },
    { code: 'DR', defender: [{ kind: 'retreat' }] },
    { code: 'DL', defender: loss },
  ];
  const rows = legend.map(({ code }, at) => ({ from: 2 * at + 1, to: 2 * at + 2, cells: [code] }));
  const table = { id: 'crt', name: 'CRT', mechanic: 'lookup', dice: '1d6', columns: ['Result'] };
  ruleset.tables.push(tableSchema.parse({ ...table, rows, legend }));
  ruleset.combat = { melee: 'crt', shooting: 'crt', artillery: 'crt' };
}

export const MECHANICS: Record<string, [scenario: string, change?: (ruleset: Ruleset) => void]> = {
  'cancel and group': ['zero-hour'],
  'look up': ['mirror', byLookUp],
  'one roll': ['river-crossing', byOneRoll],
  'one roll with parties': ['barrow'],
};

/** The recordings are of this ground and these armies, whatever is shipped under their ids. */
export function pinnedScenario(id: string): Scenario {
  const kept = [barrow, mirror, riverCrossing, zeroHour].find((one) => one.id === id);
  return scenarioSchema.parse({ ...assertDefined(kept, id), ruleset: scenarioNamed(id).ruleset });
}

/** A scenario under one turn sequence and one mechanic. */
export function pairing(kind: SequenceKind, mechanic: string): Scenario {
  const [id, change] = assertDefined(MECHANICS[mechanic], mechanic);
  const scenario = pinnedScenario(id);
  change?.(scenario.ruleset);
  scenario.sides[1].surprised = true;
  scenario.ruleset.switches.advance = kind !== 'side';
  return unwrap(checkScenario(withSequence(scenario, kind)));
}
