import { shippedRulesets, shippedScenarios, shippedTables } from '#shared/files/shipped';
import { type OutputOptions, print } from '../output';

interface Named {
  id: string;
  name: string;
}

function named(things: Named[]): Named[] {
  return things.map(({ id, name }) => ({ id, name }));
}

function section(title: string, things: Named[]): string {
  const width = Math.max(...things.map(({ id }) => id.length));
  return [title, ...things.map(({ id, name }) => `  ${id.padEnd(width)}  ${name}`)].join('\n');
}

export function list(options: OutputOptions): void {
  const shipped = {
    tables: named(shippedTables()),
    rulesets: named(shippedRulesets()),
    scenarios: named(shippedScenarios()),
  };
  print(shipped, options, ({ tables, rulesets, scenarios }) =>
    [
      section('Scenarios', scenarios),
      section('Rulesets', rulesets),
      section('Tables', tables),
    ].join('\n\n'),
  );
}
