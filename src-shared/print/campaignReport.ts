import { placementOf } from '../battle/state/units';
import type {
  CampaignChapter,
  CampaignReport,
  CampaignResult,
  CampaignRoll,
} from '../present/report/campaign';
import { sentences } from '../util/words';
import { bothArmies, numberCell, numbered, type Numbered } from './armies';
import { heading, paragraph, prose, sequence, together, type Block } from './layout/blocks';
import { grid, type TableCell } from './layout/grid';
import { flowed, masthead, type Leaflet, type Press } from './layout/leaflet';
import { terrainKey } from './map';
import { READING, besideMap } from './report';

function resultLine({ headline, text }: CampaignResult, size: number): Block {
  return paragraph([{ bold: `${headline}. ` }, text], { ...READING, size });
}

/** With the `army` that stands on a map, it is the key to that map too. */
function rollBlock({ type }: Press, roll: CampaignRoll, army: readonly Numbered[] = []): Block {
  const { side, name, note, heads, rows } = roll;
  const numberOf = (id: string): number =>
    army.find(({ unit }) => placementOf(unit) === id)?.number ?? army.length + 1;
  const tag = (number: number): TableCell[] =>
    army.length > 0 ? [number <= army.length ? numberCell(type, side, number) : ''] : [];
  const columns = [
    ...(army.length > 0 ? [{ head: '' }] : []),
    { head: name },
    ...heads.map((head) => ({ head, grows: true })),
  ];
  const cells = rows
    .toSorted((a, b) => numberOf(a.unit) - numberOf(b.unit))
    .map((row) => [...tag(numberOf(row.unit)), row.name, ...row.cells]);
  const others = army
    .filter(({ unit }) => !rows.some((row) => row.unit === placementOf(unit)))
    .map(({ unit, number }) => `${unit.name} (${number})`);
  return sequence(
    grid({ columns, rows: cells, padding: 1 }),
    paragraph(sentences(note, others.length > 0 && `For this battle only: ${others.join(', ')}.`)),
  );
}

function chapterBlock(press: Press, chapter: CampaignChapter, number: number): Block {
  const { title, length, result, fighting } = chapter;
  const head = heading(`${number}. ${title} · ${length}`);
  if (!fighting) return together([head, resultLine(result, READING.size)]);
  const { summary, opening, turningPoints, rolls } = fighting;
  const account = sequence(
    prose(summary, READING),
    resultLine(result, READING.size),
    turningPoints.map(({ turn, title, text }) =>
      paragraph([{ bold: `Turn ${turn}: ${title}. ` }, text], READING),
    ),
  );
  const blocks = [
    head,
    besideMap(press, { view: opening, traces: [] }, new Map(), account),
    terrainKey(press, opening),
    bothArmies(rolls, (roll) => rollBlock(press, roll, numbered(opening, roll.side))),
  ];
  return together(blocks, press.height * 0.8);
}

/** How the campaign stands and how its units have fared, and then each battle. */
export function campaignReport(press: Press, report: CampaignReport): Leaflet {
  const { title, summary, result, chapters, rolls } = report;
  const blocks = [
    resultLine(result, 12),
    prose(summary, READING),
    heading('The roll'),
    bothArmies(rolls, (roll) => rollBlock(press, roll)),
    chapters.map((chapter, at) => chapterBlock(press, chapter, at + 1)),
  ];
  const head = masthead(press, title, 'Campaign report');
  return { title: 'Campaign report', pages: flowed(press, head, [{ columns: 1, blocks }]) };
}
