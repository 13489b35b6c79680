import { sideName } from '../../../battle/state/units';
import { hasUnits, type Roster } from '../../rosters';
import type { Chapter } from '../account';
import { LUCK_HEADS, LUCK_NOTE, luckRows, type ArmyReport, type Report } from '../report';
import { Atlas } from './atlas';
import { Markup, html, tag } from './markup';
import { reportStyle } from './style';

/** The page can run and fetch nothing, wherever it is put. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

function section(title: string | Markup, ...body: (Markup | Markup[] | null)[]): Markup {
  return tag('section', [tag('h2', title), body]);
}

function pair<Army extends Roster>(armies: readonly Army[], body: (army: Army) => Markup): Markup {
  const half = (army: Army): Markup =>
    tag('div', [tag('h3', army.name), body(army)], `side-${army.side}`);
  return tag('div', armies.map(half), 'pair');
}

/** A row of a table: what it is about, then figures, and perhaps a remark. */
function row(label: string, figures: readonly string[], remark?: string, style?: string): Markup {
  const cells = figures.map((figure) => tag('td', figure, 'figure'));
  const last = remark !== undefined && tag('td', remark);
  return tag('tr', [html`<th scope="row">${label}</th>`, cells, last], style);
}

function head(text: string): Markup {
  return html`<th scope="col">${text}</th>`;
}

function figureHead(text: string): Markup {
  return html`<th class="figure" scope="col">${text}</th>`;
}

function table(heads: Markup[], rows: Markup[]): Markup {
  return tag('table', [tag('thead', tag('tr', heads)), tag('tbody', rows)]);
}

function rosterTable({ commands, counts }: Roster): Markup {
  const bodies = commands.map(({ heading, units }) => {
    const title = tag('tr', html`<th colspan="3" scope="rowgroup">${heading}</th>`);
    const rows = units.map(({ name, sp, startSp, condition }) =>
      row(name, [`${sp} of ${startSp} ${counts}`], condition, sp === 0 ? 'gone' : ''),
    );
    return tag('tbody', [heading !== '' && title, rows]);
  });
  return tag('table', bodies);
}

function commandStories({ commandReports }: ArmyReport): Markup {
  return tag(
    'div',
    commandReports.map(({ name, text }) => tag('p', html`<strong>${name}.</strong> ${text}`)),
  );
}

function luckTable(army: ArmyReport): Markup {
  const rows = luckRows(army).map(([label, ...figures]) => row(label, figures));
  return table([tag('td', ''), ...LUCK_HEADS.map(figureHead)], rows);
}

function objectivesTable({ end }: Report): Markup {
  const rows = end.objectives.map(({ name, points, holder }) =>
    row(name, [`${points}`], holder === null ? 'Nobody' : sideName(end, holder)),
  );
  return table([head('Objective'), figureHead('Points'), head('Held by')], rows);
}

function chapterSection(atlas: Atlas, chapter: Chapter): Markup {
  const { title, turn, cost, paragraphs, position, traces } = chapter;
  return section(
    html`${title} <small>${cost}</small>`,
    paragraphs.map((text) => tag('p', text)),
    position?.kind === 'map'
      ? atlas.figure(position.view, traces, `The field after turn ${turn}`)
      : position && pair(position.rosters, rosterTable),
  );
}

/** The report as one element, to be styled by `reportStyle`. */
export function reportArticle(report: Report): string {
  const { summary, headline, winner, outcome, score, opening, end, armies, fortune } = report;
  const atlas = new Atlas();
  const briefed = armies.filter(({ briefing }) => briefing !== '');
  const briefings = pair(briefed, ({ briefing }) => tag('p', briefing, 'briefing'));
  const points = report.turningPoints.map(({ turn, side, title, text }) => {
    const told = tag('div', [tag('h3', title), tag('p', text)]);
    return tag('li', [tag('small', `Turn ${turn}`), told], `side-${side}`);
  });
  const losses = pair(armies, (army) => html`${tag('p', army.losses, 'note')}${rosterTable(army)}`);
  const commanded = armies.filter(({ commandReports }) => commandReports.length > 0);
  const result = html`<strong>${headline}.</strong> ${outcome} ${score}`;
  const body = [
    tag('h1', report.title),
    summary !== '' && tag('p', summary),
    tag('p', result, `result side-${winner ?? ''}`),
    opening.kind === 'map' && atlas.figure(opening.view, [], 'The armies as they deployed'),
    briefed.length > 0 && [tag('h2', 'Briefings'), briefings],
    points.length > 0 && section('Turning points', tag('ol', points)),
    report.chapters.map((chapter) => chapterSection(atlas, chapter)),
    end.objectives.length > 0 && section('Objectives', objectivesTable(report)),
    armies.some(hasUnits) && [
      section('Losses', losses),
      commanded.length > 0 && section('Commands', pair(commanded, commandStories)),
      section('Luck', tag('p', fortune), pair(armies, luckTable), tag('p', LUCK_NOTE, 'note')),
    ],
    tag('footer', 'Written by Sandtable from the battle’s log.'),
  ];
  return tag('article', [body, atlas.definitions()], 'battle-report').text;
}

/** One file with no script, which refers to nothing outside itself. */
export function webPage(title: string, styles: string, article: string): string {
  const style = `<style>body { margin: 0; background: #f4efe3; }${styles}</style>`;
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${new Markup(style)}
      </head>
      <body>
        ${new Markup(article)}
      </body>
    </html>`.text;
}

export function reportPage(report: Report): string {
  return webPage(`${report.title}: battle report`, reportStyle(report), reportArticle(report));
}
