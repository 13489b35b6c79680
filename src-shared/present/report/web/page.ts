import { sideName } from '../../../battle/state/units';
import type { Position } from '../../position';
import { type Roster, type RosterUnit, hasUnits } from '../../rosters';
import type { Chapter } from '../account';
import { type ArmyReport, LUCK_HEADS, LUCK_NOTE, type Report, luckRows } from '../report';
import { TRACE_NAMES } from '../traceArt';
import type { Trace } from '../traces';
import { Atlas, sample } from './atlas';
import { Markup, html } from './markup';
import { REPORT_STYLE } from './style';

/** The page can run and fetch nothing, wherever it is put. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

function pair<Army extends Roster>(armies: readonly Army[], body: (army: Army) => Markup): Markup {
  const halves = armies.map(
    (army) =>
      html`<div class="side-${army.side}">
        <h3>${army.name}</h3>
        ${body(army)}
      </div>`,
  );
  return html`<div class="pair">${halves}</div>`;
}

function rosterTable({ commands, counts }: Roster): Markup {
  const row = ({ name, sp, startSp, condition }: RosterUnit): Markup =>
    html`<tr class="${sp === 0 && 'gone'}">
      <th scope="row">${name}</th>
      <td class="figure">${sp} of ${startSp} ${counts}</td>
      <td>${condition}</td>
    </tr>`;
  const bodies = commands.map(({ heading, units }) => {
    const title = html`<tr>
      <th colspan="3" scope="rowgroup">${heading}</th>
    </tr>`;
    return html`<tbody>
      ${heading !== '' && title}${units.map(row)}
    </tbody>`;
  });
  return html`<table>
    ${bodies}
  </table>`;
}

function luckTable(army: ArmyReport): Markup {
  const heads = LUCK_HEADS.map((head) => html`<th class="figure" scope="col">${head}</th>`);
  const rows = luckRows(army).map(([label, ...figures]) => {
    const cells = figures.map((figure) => html`<td class="figure">${figure}</td>`);
    return html`<tr>
      <th scope="row">${label}</th>
      ${cells}
    </tr>`;
  });
  return html`<table>
    <thead>
      <tr>
        <td></td>
        ${heads}
      </tr>
    </thead>
    <tbody>
      ${rows}
    </tbody>
  </table>`;
}

function drawn(atlas: Atlas, position: Position, traces: Trace[], caption: string): Markup {
  if (position.kind === 'rosters') return pair(position.rosters, rosterTable);
  const kinds = Object.keys(TRACE_NAMES) as Trace['kind'][];
  const key = kinds
    .filter((kind) => traces.some((trace) => trace.kind === kind))
    .map(
      (kind) => html`<li><span aria-hidden="true">${sample(kind)}</span>${TRACE_NAMES[kind]}</li>`,
    );
  return html`<figure>
    ${atlas.map(position.view, traces, caption)}
    <figcaption>
      ${caption}${
        key.length > 0 &&
        html`<ul class="key">
          ${key}
        </ul>`
      }
    </figcaption>
  </figure>`;
}

function chapterSection(atlas: Atlas, chapter: Chapter): Markup {
  const { title, turn, cost, paragraphs, position, traces } = chapter;
  return html`<section>
    <h2>${title} <small>${cost}</small></h2>
    ${paragraphs.map((text) => html`<p>${text}</p>`)}
    ${position && drawn(atlas, position, traces, `The field after turn ${turn}`)}
  </section>`;
}

function turningPoints({ turningPoints: points }: Report): Markup | false {
  const items = points.map(
    ({ turn, side, title, text }) =>
      html`<li class="side-${side}">
        <small>Turn ${turn}</small>
        <div>
          <h3>${title}</h3>
          <p>${text}</p>
        </div>
      </li>`,
  );
  return (
    items.length > 0 &&
    html`<section>
      <h2>Turning points</h2>
      <ol>
        ${items}
      </ol>
    </section>`
  );
}

function objectives({ end }: Report): Markup | false {
  const rows = end.objectives.map(
    ({ name, points, holder }) =>
      html`<tr>
        <th scope="row">${name}</th>
        <td class="figure">${points}</td>
        <td>${holder === null ? 'Nobody' : sideName(end, holder)}</td>
      </tr>`,
  );
  return (
    rows.length > 0 &&
    html`<section>
      <h2>Objectives</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Objective</th>
            <th class="figure" scope="col">Points</th>
            <th scope="col">Held by</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </section>`
  );
}

function lossesAndLuck({ armies, fortune }: Report): Markup {
  const losses = (army: ArmyReport): Markup =>
    html`<p class="note">${army.losses}</p>
      ${rosterTable(army)}`;
  return html`<section>
      <h2>Losses</h2>
      ${pair(armies, losses)}
    </section>
    <section>
      <h2>Luck</h2>
      <p>${fortune}</p>
      ${pair(armies, luckTable)}
      <p class="note">${LUCK_NOTE}</p>
    </section>`;
}

/** The report as one element, to be styled by `REPORT_STYLE`. */
export function reportArticle(report: Report): string {
  const { title, summary, headline, winner, outcome, score, opening, armies, chapters } = report;
  const atlas = new Atlas();
  const briefed = armies.filter(({ briefing }) => briefing !== '');
  const briefings = pair(briefed, ({ briefing }) => html`<p class="briefing">${briefing}</p>`);
  const body = html` <h1>${title}</h1>
    ${summary !== '' && html`<p>${summary}</p>`}
    <p class="result side-${winner}"><strong>${headline}.</strong> ${outcome} ${score}</p>
    ${opening.kind === 'map' && drawn(atlas, opening, [], 'The armies as they deployed')}
    ${
      briefed.length > 0 &&
      html`<h2>Briefings</h2>
        ${briefings}`
    }
    ${turningPoints(report)} ${chapters.map((one) => chapterSection(atlas, one))}
    ${objectives(report)} ${armies.some(hasUnits) && lossesAndLuck(report)}
    <footer>Written by Sandtable from the battle’s log.</footer>`;
  return html`<article class="battle-report">${body}${atlas.definitions()}</article>`.text;
}

/** One file with no script, which refers to nothing outside itself. */
export function reportPage(report: Report): string {
  const style = new Markup(
    `<style>body { margin: 0; background: #f4efe3; }${REPORT_STYLE}</style>`,
  );
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${POLICY}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${report.title}: battle report</title>
        ${style}
      </head>
      <body>
        ${new Markup(reportArticle(report))}
      </body>
    </html>`.text;
}
