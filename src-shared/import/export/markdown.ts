import type { ExportLayout } from './layout';

function escaped(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]<|~&#]|^[=+@>]/g, '\\$&')
    .replace(/\r?\n/g, '<br>');
}

function pipeTable(grid: string[][]): string {
  const [header = [], ...rows] = grid.map((cells) => cells.map(escaped));
  const widths = header.map((heading, at) =>
    Math.min(40, Math.max(3, heading.length, ...rows.map((cells) => cells[at]?.length ?? 0))),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`;
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

export function makeMarkdown({ name, grids, lines }: ExportLayout): string {
  const labelled = lines.map(([label, value]) => `**${label}** ${escaped(value)}`);
  return `${[`# ${escaped(name)}`, ...grids.map(pipeTable), ...labelled].join('\n\n')}\n`;
}
