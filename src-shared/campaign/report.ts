// The story of a whole campaign, in the dress of a battle's report.
import { setUp } from '../battle/engine/setUp';
import type { BattleState } from '../battle/state/state';
import { viewFor } from '../battle/view';
import { Atlas } from '../present/report/web/atlas';
import { html, tag, type Markup } from '../present/report/web/markup';
import type { Campaign, Carried, Fortunes, Fought } from '../rules/schema/campaign';
import { SIDES, type Side } from '../rules/schema/side';
import { strengthOf } from '../rules/strength';
import { byId, sum } from '../util/lists';
import { counted, sentences } from '../util/words';
import { isCamp } from './camp';
import { fielded, fortuneOf } from './fortunes';
import { fortunesNow, progressOf } from './march';
import { describeResult, isEnding, stopNow } from './road';
import { describeChange, describeStrength, honoursOf } from './roll';

/** A table for each side, with a row for each of these units. */
function rolls(
  plan: Campaign,
  units: readonly Carried[],
  heads: readonly string[],
  cellsOf: (unit: Carried) => string[],
  noteOf: (side: Side) => string,
): Markup {
  const top = tag('tr', [tag('td', ''), heads.map((head) => html`<th scope="col">${head}</th>`)]);
  const row = (unit: Carried): Markup =>
    tag('tr', [
      html`<th scope="row">${unit.name}</th>`,
      cellsOf(unit).map((one) => tag('td', one)),
    ]);
  const half = (side: Side): Markup => {
    const rows = units.filter((unit) => unit.side === side).map(row);
    const table = rows.length > 0 && tag('table', [tag('thead', top), tag('tbody', rows)]);
    const title = tag('h3', plan.sides[side].name);
    return tag('div', [title, tag('p', noteOf(side), 'note'), table], `side-${side}`);
  };
  return tag('div', SIDES.map(half), 'pair');
}

function result(plan: Campaign, winner: Side | null, text: string): Markup {
  const words = html`<strong>${describeResult(plan.sides, winner)}.</strong> ${text}`;
  return tag('p', words, `result side-${winner ?? ''}`);
}

/** `rested` is how the units left the camp after it. */
function chapter(plan: Campaign, atlas: Atlas, fought: Fought, rested: Fortunes): Markup {
  const { winner, turns, outcome, losses, turningPoints, before, after } = fought;
  const battle = byId(plan.battles, fought.battle);
  const length = turns > 0 ? counted(turns, 'turn') : 'Not fought';
  const title = tag('h2', html`${battle.name} <small>${length}</small>`);
  if (turns === 0) return tag('section', [title, result(plan, winner, outcome)]);
  const opening = viewFor('public', setUp(fielded(plan, battle, before), 0));
  const points = turningPoints.map(({ turn, title, text }) =>
    tag('li', [tag('small', `Turn ${turn}`), tag('div', [tag('h3', title), tag('p', text)])]),
  );
  const { word } = strengthOf(plan.ruleset);
  return tag('section', [
    title,
    battle.summary !== '' && tag('p', battle.summary),
    atlas.figure(opening, [], `The ground at ${battle.name}`),
    result(plan, winner, outcome),
    tag('ol', points),
    rolls(
      plan,
      plan.units.filter((unit) => fortuneOf(before, unit).sp > 0),
      ['Battle', 'Camp'],
      (unit) => [
        unit.id in fought.inflicted
          ? describeChange(plan, before, after, unit) || 'Unhurt'
          : 'Absent',
        describeChange(plan, after, rested, unit) || '–',
      ],
      (side) => `Lost ${losses[side].lost} of ${losses[side].of} ${word}.`,
    ),
  ]);
}

/** One element, to be styled by `reportStyle`. A battle that is under way is left out. */
export function campaignArticle(state: BattleState): string {
  const progress = progressOf(state);
  const { plan, fought } = progress;
  const now = isCamp(state) ? fortunesNow(state) : progress.fortunes;
  const stop = stopNow(progress);
  const atlas = new Atlas();
  const { word } = strengthOf(plan.ruleset);
  const record = (side: Side): string => {
    const wins = fought.filter(({ winner }) => winner === side).length;
    const lost = sum(fought.map(({ losses }) => losses[side].lost));
    return `Won ${wins} of ${counted(fought.length, 'battle')}, and lost ${lost} ${word}.`;
  };
  const cells = (unit: Carried): string[] => [
    describeStrength(plan, now, unit),
    `${sum(fought.map(({ inflicted }) => inflicted[unit.id] ?? 0))} ${word}`,
    honoursOf(plan, now, unit).join(', ') || '–',
  ];
  const body = [
    tag('h1', plan.name),
    plan.summary !== '' && tag('p', plan.summary),
    isEnding(stop)
      ? result(plan, stop.winner, sentences(`${stop.name}.`, stop.text))
      : tag('p', html`<strong>Under way.</strong> The road has come to ${stop.name}.`, 'result'),
    fought.map((one, at) => chapter(plan, atlas, one, fought[at + 1]?.before ?? now)),
    tag('section', [
      tag('h2', 'The roll'),
      rolls(plan, plan.units, ['Strength', 'Inflicted', 'Honours'], cells, record),
    ]),
    tag('footer', 'Written by Sandtable from the campaign’s record.'),
  ];
  return tag('article', [body, atlas.definitions()], 'battle-report').text;
}
