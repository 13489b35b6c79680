import { shippedRulesets, shippedScenarios, shippedTables } from '#shared/files/shipped';
import { shippedCampaigns } from '#shared/files/shippedCampaigns';
import type { GridName } from '#shared/grid/square';
import { print, type OutputOptions } from '../output';

interface Named {
  id: string;
  name: string;
  /** Of a scenario. */
  grid?: GridName;
}

function named(things: Named[]): Named[] {
  return things.map(({ id, name }) => ({ id, name }));
}

function section(title: string, things: Named[]): string {
  const width = Math.max(...things.map(({ id }) => id.length));
  const line = ({ id, name, grid = 'squares' }: Named): string =>
    `  ${id.padEnd(width)}  ${name}${grid === 'squares' ? '' : ` (${grid})`}`;
  return [title, ...things.map(line)].join('\n');
}

export function list(options: OutputOptions): void {
  const shipped = {
    tables: named(shippedTables()),
    rulesets: named(shippedRulesets()),
    scenarios: shippedScenarios().map(({ id, name, board }) => ({
      id,
      name,
      grid: board.grid ?? 'squares',
    })),
    campaigns: named(shippedCampaigns()),
  };
  print(shipped, options, ({ tables, rulesets, scenarios, campaigns }) =>
    [
      section('Scenarios', scenarios),
      section('Campaigns', campaigns),
      section('Rulesets', rulesets),
      section('Tables', tables),
    ].join('\n\n'),
  );
}
