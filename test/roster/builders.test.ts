import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { army, read, refusal } from './read';

/** `values` is like `M=6 W=2`. */
function profile(name: string, type: string, values: string) {
  const each = values.split(' ').map((pair) => pair.split('='));
  const tags = each.map(([key, text]) => `<characteristic name="${key}">${text}</characteristic>`);
  return `<profiles><profile name="${name}" typeName="${type}"><characteristics>${tags.join('')}</characteristics></profile></profiles>`;
}
const pick = (name: string, type: string, inner = '', number = 1) =>
  `<selections><selection name="${name}" type="${type}" number="${number}">${inner}</selection></selections>`;
const force = (name: string, ...inner: string[]) =>
  `<forces><force name="${name}">${inner.join('')}</force></forces>`;
const roster = (...forces: string[]) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<roster name="Patrol" xmlns="http://www.battlescribe.net/schema/rosterSchema">${forces.join('')}</roster>`;

const SPEARS = pick('Spears &amp; Bows', 'unit', profile('Spears', 'Unit', 'Move=2 Stamina=6'));
const PATROL = roster(force('Main', SPEARS));

describe('a BattleScribe roster', () => {
  test.each(
    Object.entries({
      pasted: PATROL,
      'in a file with a byte-order mark': strToU8(`\ufeff${PATROL}`),
      'in UTF-16': new Uint8Array(Buffer.from(`\ufeff${PATROL}`, 'utf16le')),
      zipped: zipSync({ 'Patrol.ros': strToU8(PATROL), '__MACOSX/._Patrol.ros': strToU8('x') }),
      'from an earlier version': PATROL.replace('typeName', 'profileTypeName').replace(
        />(\d)<\/characteristic>/g,
        ' value="$1"/>',
      ),
    }),
  )('is read %s', async (_, source) => {
    const { units } = await read(source);
    expect(units).toMatchObject([{ name: 'Spears & Bows', count: 1, sp: 6, move: 2, command: '' }]);
  });

  test('takes the profile of most models, and keeps weapons and rules as notes', async () => {
    const gun = pick('Gun', 'upgrade', profile('Gun', 'Ranged Weapons', 'Range=24" A=2 S=4'));
    const squad = [
      '<rules><rule name="Quick"/><rule name="Dug in"/></rules>',
      pick('Chief', 'model', profile('Chief', 'Unit', 'M=6" T=4 SV=3+ W=3 LD=6+')),
      pick('Trooper', 'model', profile('Trooper', 'Unit', 'M=9" T=4 SV=4+ W=2 LD=6+') + gun, 9),
    ];
    const text = roster(
      force('Main', pick('Size', 'upgrade'), pick('Squad', 'unit', squad.join(''))),
    );
    const { units, warnings } = await read(text, { ownStats: true });
    expect(units).toMatchObject([
      { name: 'Squad', count: 1, sp: 2, move: 3, morale: 4, traits: ['quick'] },
    ]);
    expect(units[0].stats).toEqual({ t: 4, ld: 6, models: 10 });
    expect(units[0].notes).toMatch(/Gun: Range 24", A 2, S 4\nDug in$/);
    expect(warnings.join()).toMatch(/"Trooper" is read.*"Size", was left out/);
  });

  test('joins a profile that is split, and columns that mean the same', async () => {
    const split =
      profile('Ogre', 'Global', 'Adv=6" Dis=7') + profile('Ogre', 'Defensive', 'HP=3 Res=5');
    const tank = profile('Tank', 'Vehicle', 'Move=12" Wounds=9 Level=Heavy Turn=45°');
    const text = roster(
      force('Main', pick('Ogre', 'model', split, 2), pick('Tank', 'model', tank)),
    );
    expect((await read(text)).units).toMatchObject([
      { count: 2, sp: 3, move: 2, morale: 7 },
      { sp: 9, move: 4 },
    ]);
  });

  test('has a command for each force or brigade, and the names that its owner gave', async () => {
    const named = SPEARS.replace('type=', 'customName="Old Guard" type=');
    const text = roster(
      force('Wing', named, force('Wing', SPEARS, pick('Brigade', 'upgrade', named))),
    );
    expect(await army(text)).toBe(
      '1 Old Guard (Wing), 1 Spears & Bows (Wing 2), 1 Old Guard (Brigade)',
    );
  });

  test('is not refused for a value that its owner cannot mend, or for having none', async () => {
    const odd = pick('Kite', 'model', profile('Kite', 'Unit', 'M=20-60" W=8'));
    const { units, warnings } = await read(roster(force('Main', odd, pick('Total', 'unit'))));
    expect(units).toMatchObject([{ name: 'Kite', sp: 8, move: 2 }, { name: 'Total' }]);
    expect(warnings).toContainEqual(expect.stringMatching(/^Kite, M: "20-60"" is no value/));
  });

  test.each([
    ['++ Patrol [10 PL, 200pts] ++\n\n+ HQ +\nReeve [5 PL, 90pts]: Sword', /summary.*\.rosz/],
    [PATROL.slice(0, -40), /damaged/],
    [roster(force('Main', pick('Size', 'upgrade'))), /no units/],
    [PATROL.replace('\n', '<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>'), /entities/],
    [roster(force('Main', SPEARS.repeat(501))), /500/],
    [zipSync({ 'a.ros': strToU8(PATROL), 'b.ros': strToU8(PATROL) }), /several rosters/],
  ])('is refused with its cause: %#', async (source, cause) => {
    expect(await refusal(source)).toEqual([expect.stringMatching(cause)]);
  });
});

describe('text from Army Forge', () => {
  const TEXT = [
    '++ Reef Watch (v3.1) [GF 400pts] [4 Units] ++',
    '',
    'Warden, First Class [1] Q3+ D4+ | 90pts | 2XP | Hero, Tough(3), 1x Eel(Fast, Tough(+3))',
    'Gaff (A3)',
    '| Joined to:',
    '2x Divers [10] Q5+ D6+ | 150pts',
    '10x Harpoon (12", A1), Net Gun (18", A2, AP(1))',
  ].join('\n');

  test.each([
    TEXT,
    TEXT.replaceAll('\n', '\r\n').replaceAll('"', '”'),
    `\`\`\`\n${TEXT.slice(TEXT.indexOf('Warden')).replace('| Joined', '# Joined')}\n\`\`\``,
  ])('is read, however it travelled: %#', async (text) => {
    const { units, warnings } = await read(strToU8(text));
    expect(units).toMatchObject([
      { name: 'Warden, First Class', count: 1, sp: 6, melee: 5, shooting: 0, morale: 4 },
      { name: 'Divers', count: 2, sp: 10, melee: 3, shooting: 3, shootingRange: 6, morale: 2 },
    ]);
    expect(units[0].notes).toBe('Gaff (A3)\nHero, Tough(3), 1x Eel(Fast, Tough(+3))');
    expect(warnings.join()).toMatch(/SP is models times Tough.*has joined a unit/);
  });

  test('names a line that it cannot read', async () => {
    const { warnings } = await read(`${TEXT}\nCrabs [3] Q?`);
    expect(warnings).toContain('line 8: "Crabs [3] Q?" was left out.');
  });
});
