// The text that Army Forge shares:
//
//   ++ Name [GF 240pts] ++
//   2x Unit [10] Q5+ D5+ | 150pts | Rule, Tough(3)
//   10x Weapon (12", A1), Other (A2)
import { bestOf, sum } from '../../../util/lists';
import type { Problem } from '../../../util/result';
import { plainForm, quoted } from '../../../util/words';
import { assumed, leftOut } from '../../readings';
import type { BuiltArmy } from './read';

const UNIT =
  /^(?:(\d+) ?[x×] )?(.{1,200}?) ?\[(\d+)\][ |]*Q(?:ua)? ?(\d)\+?[ |]*D(?:ef)? ?(\d)\+?(?: ?\|(.*))?$/i;
const TITLE = /^\+\+ ?(.{1,200}?) ?(?:\[.*)?\+\+$/;
const JOINED = /^[|#] ?joined to:?/i;
const WEAPON = /\((?:[^()]{0,20}, ?)?A\d/;
const LONGEST_LINE = 2000;

/** As it may be after a trip through a chat or a forum. */
function tidy(line: string): string {
  return plainForm(line.slice(0, LONGEST_LINE).replace(/\*\*|`|^\s*[>•*-] /g, '')).replace(
    /[”“]|′′|''/g,
    '"',
  );
}

export function isArmyForge(text: string): boolean {
  return text.split(/\n+/, 60).some((line) => UNIT.test(tidy(line)));
}

function cellsOf(match: RegExpExecArray, weapons: readonly string[]): Map<string, string> {
  const [, count = '1', name = '', models = '1', quality, defence, rest = ''] = match;
  const fields = rest.split('|').map((field) => field.trim());
  const points = fields.find((field) => /^[\d,.]+ ?pts$/i.test(field));
  const rules = fields.filter((field) => !/^(?:[\d,.]+ ?(?:pts|xp))?$/i.test(field)).join(', ');
  // An upgrade adds to it, as in `Tough(3), Horse(Fast, Tough(+3))`.
  const toughs = [...rules.matchAll(/\bTough ?\(\+?(\d+)\)/g)].map(([, value]) => Number(value));
  const tough = Math.max(1, sum(toughs));
  const ranges = [...weapons.join().matchAll(/\b(\d{1,3})"/g)].map(([, inches]) => Number(inches));
  const range = bestOf(ranges, (inches) => inches);
  return new Map([
    ['Qty', count],
    ['Unit', name],
    ['SP', String(Number(models) * tough)],
    ['Melee', `${quality}+`],
    ['Shooting', range ? `${quality}+` : '-'],
    ['Range', range ? `${range}"` : ''],
    ['Defence', `${defence}+`],
    ['Quality', `${quality}+`],
    ['Models', models],
    ['Points', points ?? ''],
    ['Special rules', rules],
    ['Notes', weapons.join('\n')],
  ]);
}

export function readArmyForge(text: string): BuiltArmy {
  let name = '';
  const found: { match: RegExpExecArray; weapons: string[] }[] = [];
  const strays: Problem[] = [];
  text.split('\n').forEach((raw, at) => {
    const isJoined = JOINED.test(tidy(raw));
    const line = tidy(raw).replace(JOINED, '').trim();
    const [match, title, last] = [UNIT.exec(line), TITLE.exec(line)?.[1], found.at(-1)];
    const place = `line ${at + 1}`;
    if (isJoined && last) {
      const hero = quoted(last.match[2] ?? '');
      strays.push(assumed(`${hero} has joined a unit, but is read as one of its own.`, place));
    }
    if (match) found.push({ match, weapons: [] });
    else if (title) name ||= title;
    else if (last && WEAPON.test(line)) last.weapons.push(line);
    else if (line !== '') strays.push(leftOut(quoted(line), place));
  });
  const working =
    'SP is models times Tough. Melee is Quality, as is Shooting for a unit with a ranged weapon. Range is the longest, and weapons are kept as notes.';
  const units = found.map(({ match, weapons }) => cellsOf(match, weapons));
  return { name, units, warnings: [assumed(working), ...strays] };
}
