import { paletteOf } from '../../../art/palette';
import { SIDES } from '../../../rules/schema/side';
import type { Report } from '../report';

/** Every rule is under one class, so that the article can be pasted into a page with its own. */
const STYLE = `
.battle-report { --rule: #d3c9b2; --muted: #5d574b; box-sizing: border-box; max-width: 52rem; margin: 0 auto; padding: 2.2em clamp(1em, 5%, 3em); background: #fffdf7; color: #24211c; font: 17px/1.5 'Alegreya Variable', Georgia, serif; overflow-wrap: break-word; }
.battle-report :is(h1, h2, h3) { margin: 0; line-height: 1.15; }
.battle-report h1 { font-size: 2.6em; }
.battle-report h2 { margin-top: 1.7em; padding-bottom: 0.2em; border-bottom: 2px solid; font-size: 1.55em; }
.battle-report h3 { color: var(--side, inherit); font-size: 1.1em; }
.battle-report h2:has(small) { display: flex; gap: 1em; align-items: baseline; justify-content: space-between; white-space: nowrap; }
.battle-report h2 small { min-width: 0; font-weight: 400; text-align: right; white-space: normal; }
.battle-report p { margin: 0.6em 0; }
.battle-report .result { padding: 0.6em 0.9em; border-left: 5px solid var(--side, var(--muted)); background: #f4efe3; font-size: 1.15em; }
.battle-report .result strong { color: var(--side, inherit); }
.battle-report :is(.note, .key, small, table, figcaption, footer) { font: 13.5px/1.4 'Inter Variable', system-ui, sans-serif; }
.battle-report :is(.note, .key, small, thead, figcaption, footer) { color: var(--muted); }
.battle-report .briefing { font-style: italic; white-space: pre-line; }
.battle-report .pair > * { min-width: 0; }
.battle-report .pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(16em, 100%), 1fr)); gap: 1em 2em; margin-top: 1em; }
.battle-report ol { margin: 0; padding: 0; list-style: none; }
.battle-report ol li { display: grid; grid-template-columns: 4em minmax(0, 1fr); align-items: baseline; margin-top: 0.9em; }
.battle-report ol p { margin: 0.1em 0 0; }
.battle-report table { width: 100%; margin-top: 0.4em; border-collapse: collapse; font-variant-numeric: tabular-nums; }
.battle-report :is(th, td) { padding: 0.3em 0.6em 0.3em 0; border-bottom: 1px solid var(--rule); font-weight: 400; text-align: left; }
.battle-report :is(tbody th, section > table td) { overflow-wrap: anywhere; }
.battle-report th[scope='row'] { min-width: 6.5em; }
.battle-report th[colspan] { padding-top: 0.7em; font-weight: 700; }
.battle-report .figure { text-align: right; white-space: nowrap; }
.battle-report .figure + :not(.figure) { padding-left: 0.6em; color: var(--muted); }
.battle-report .gone th { text-decoration: line-through; }
.battle-report figure { margin: 1em 0; break-inside: avoid; }
.battle-report figure svg { display: block; width: 100%; max-height: 44em; }
.battle-report figcaption { margin-top: 0.4em; text-align: center; }
.battle-report .key { display: flex; flex-wrap: wrap; gap: 0.2em 1em; justify-content: center; margin: 0.5em 0 0; padding: 0; list-style: none; }
.battle-report .key svg { display: inline; width: 2.4em; margin-right: 0.2em; vertical-align: middle; }
.battle-report .pieces { position: absolute; }
.battle-report footer { margin-top: 3em; text-align: center; }
`;

export function reportStyle({ end }: Pick<Report, 'end'>): string {
  const sides = SIDES.map((side) => {
    const { text } = paletteOf(side, end.setting.sides[side].colour);
    return `.battle-report .side-${side} { --side: ${text.light}; }\n`;
  });
  return STYLE + sides.join('');
}
