// The story of a whole campaign, in the dress of a battle's report.
import type { CampaignChapter, CampaignReport, CampaignResult, CampaignRoll } from '../campaign';
import { Atlas } from './atlas';
import { html, tag, type Markup } from './markup';
import { webPage } from './page';
import { reportStyle } from './style';

function rollTable({ side, name, note, heads, rows }: CampaignRoll): Markup {
  const top = tag('tr', [tag('td', ''), heads.map((head) => html`<th scope="col">${head}</th>`)]);
  const body = rows.map((row) =>
    tag('tr', [html`<th scope="row">${row.name}</th>`, row.cells.map((one) => tag('td', one))]),
  );
  const table = rows.length > 0 && tag('table', [tag('thead', top), tag('tbody', body)]);
  return tag('div', [tag('h3', name), tag('p', note, 'note'), table], `side-${side}`);
}

function resultLine({ winner, headline, text }: CampaignResult): Markup {
  return tag('p', html`<strong>${headline}.</strong> ${text}`, `result side-${winner ?? ''}`);
}

function chapter(atlas: Atlas, { title, length, result, fighting }: CampaignChapter): Markup {
  const heading = tag('h2', html`${title} <small>${length}</small>`);
  if (!fighting) return tag('section', [heading, resultLine(result)]);
  const { summary, opening, turningPoints, rolls } = fighting;
  const points = turningPoints.map(({ turn, title, text }) =>
    tag('li', [tag('small', `Turn ${turn}`), tag('div', [tag('h3', title), tag('p', text)])]),
  );
  return tag('section', [
    heading,
    summary !== '' && tag('p', summary),
    atlas.figure(opening, [], `The ground at ${title}`),
    resultLine(result),
    tag('ol', points),
    tag('div', rolls.map(rollTable), 'pair'),
  ]);
}

/** One element, to be styled by `reportStyle`. */
export function campaignArticle(report: CampaignReport): string {
  const { title, summary, result, chapters, rolls } = report;
  const atlas = new Atlas();
  const body = [
    tag('h1', title),
    summary !== '' && tag('p', summary),
    resultLine(result),
    chapters.map((one) => chapter(atlas, one)),
    tag('section', [tag('h2', 'The roll'), tag('div', rolls.map(rollTable), 'pair')]),
    tag('footer', 'Written by Sandtable from the campaign’s record.'),
  ];
  return tag('article', [body, atlas.definitions()], 'battle-report').text;
}

export function campaignPage(report: CampaignReport): string {
  return webPage(`${report.title}: campaign report`, reportStyle(report), campaignArticle(report));
}
