import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeDocument } from '#shared/files/document';
import { rowsOf } from '#shared/grid/layout';
import type { Player } from '#shared/opponent/player';
import { BEST_PLAYER, playerFor } from '#shared/opponent/players';
import { playBattle } from '#shared/playtest/playBattle';
import type { Scenario } from '#shared/rules/schema/scenario';
import { SEQUENCE_KINDS, withSequence } from '#shared/rules/schema/sequence';
import { SIDES } from '#shared/rules/schema/side';
import { checkScenario } from '#shared/rules/validate/scenario';
import { unwrap } from '#shared/util/result';
import { CLI } from '../../scripts/paths.js';
import { scenarioNamed } from '../support/shipped';
import { measure, temporaryFolder, timeOf } from './processes';
import { announce, hold, show } from './targets';

const [FEW, MANY] = [160, 500];
const SIZE = { columns: 48, rows: 48 };
const ALL_ARMS = ['line-infantry', 'riflemen', 'cavalry', 'line-infantry', 'field-guns'];
const MEGABYTE = 2 ** 20;

/** Two armies on the largest board, four squares apart, in as many ranks of `files` as they fill. */
function massed(count: number, files: number, types: string[], turnLimit: number): Scenario {
  const mirror = scenarioNamed('mirror');
  const rows = rowsOf(SIZE);
  const units = SIDES.flatMap((side) =>
    Array.from({ length: count / 2 }, (_, index) => {
      const rank = Math.floor(index / files);
      const at =
        rows[side === 0 ? 26 + rank : 21 - rank][(SIZE.columns - files) / 2 + (index % files)];
      const id = `unit-${side}-${index}`;
      const facing = side === 0 ? 'north' : 'south';
      return { id, name: id, side, type: types[index % types.length], at, facing };
    }),
  );
  const sides = mirror.sides.map((side) => ({ ...side, zone: [] }));
  const objectives = [{ name: 'Cross', square: 'Y25', points: 2 }];
  return unwrap(checkScenario({ ...mirror, sides, turnLimit, board: SIZE, objectives, units }));
}

/** Milliseconds of processor time for each order: the view, the veteran's choice, and playing it. */
function costOfAnOrder(scenario: Scenario): number {
  const veteran = playerFor(BEST_PLAYER);
  let orders = 0;
  const counted: Player = (view, chance) => {
    orders++;
    return veteran(view, chance);
  };
  const start = process.cpuUsage();
  for (let seed = 1; orders < 900; seed++)
    playBattle({ scenario, seed, players: [counted, counted] });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / orders;
}

/** The best of three turns each, since other work on the machine only ever adds time. */
function growth(few: Scenario, many: Scenario): { text: string; ratio: number } {
  let [before, after] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    before = Math.min(before, costOfAnOrder(few));
    after = Math.min(after, costOfAnOrder(many));
  }
  const ratio = after / before;
  return {
    text: `${before.toFixed(2)} ms, then ${after.toFixed(2)} ms: × ${ratio.toFixed(2)}`,
    ratio,
  };
}

announce(`The cost of a veteran's order with ${FEW} units, then ${MANY}`);
for (const kind of SEQUENCE_KINDS) {
  const battle = (count: number, files: number) =>
    withSequence(massed(count, files, ALL_ARMS, 2), kind);
  const deeper = growth(battle(FEW, 48), battle(MANY, 48));
  hold(`${kind}, on the same front`, deeper.text, '× 1.5 at most', deeper.ratio <= 1.5);
  // Three times as many units can attack, and under some sequences each is weighed for every order.
  show(`${kind}, on three times the front`, growth(battle(FEW, 16), battle(MANY, 48)).text);
}

const folder = temporaryFolder();

function playAndSave(count: number, turns: number) {
  const scenario = withSequence(massed(count, 48, ['cavalry'], turns), 'phased');
  const [from, to] = [join(folder, 'scenario.sandtable'), join(folder, 'battle.sandtable')];
  writeFileSync(from, unwrap(makeDocument({ kind: 'scenario', scenario })));
  const used = measure(CLI, ['play', from, '--seed', '1', '--players', 'recruit', '--save', to]);
  const { log } = JSON.parse(readFileSync(to, 'utf8')) as { log: unknown[] };
  return { used, bytes: statSync(to).size, actions: log.length };
}

announce(`Recruits play and save six phased turns of ${MANY} cavalry from the command line`);
const whole = playAndSave(MANY, 6);
const [size, { megabytes }] = [whole.bytes / MEGABYTE, whole.used];
show(`${whole.actions} actions`, timeOf(whole.used));
hold('The save', `${size.toFixed(1)} MB`, 'under 25 MB', size < 25);
hold('Peak memory', `${megabytes.toFixed(0)} MB`, 'under 600 MB', megabytes < 600);
for (const [label, less] of [
  [`Bytes an action, ${FEW} and ${MANY} units`, playAndSave(FEW, 6)],
  ['Bytes an action, 2 and 6 turns', playAndSave(MANY, 2)],
] as const) {
  const [before, after] = [less, whole].map(({ bytes, actions }) => Math.round(bytes / actions));
  hold(label, `${before} and ${after}`, 'at most a fifth more', after <= 1.2 * before);
}
