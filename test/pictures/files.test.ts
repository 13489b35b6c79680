import { act, startBattle } from '#shared/battle/history/history';
import { underRules } from '#shared/edit/fitRules';
import { makeDocument, makeDraft, parseDocument, parseDraft } from '#shared/files/document';
import { makeDraftRecord } from '#shared/files/journals';
import { WrittenPictures } from '#shared/files/pictures';
import { makeSnapshot, recover } from '#shared/files/recovery';
import { imageWithId, keepJpeg } from '#shared/pictures/album';
import { refuseFormat } from '#shared/pictures/formats';
import type { Scenario } from '#shared/rules/schema/scenario';
import { describeProblem, unwrap } from '#shared/util/result';
import { describe, expect, test } from 'vitest';
import { edited, openBattle, problemsOf, saveBattle } from '../support/documents';
import { scenarioNamed, standardRules } from '../support/shipped';
import {
  AMBUSHERS,
  MAT,
  TREES,
  TROOPS,
  greyJpeg,
  imageCalled,
  picturedScenario,
  segment,
  timesIn,
} from './images';

const save = (scenario: Scenario) => unwrap(makeDocument({ kind: 'scenario', scenario }));
const open = (file: unknown) => unwrap(parseDocument(JSON.stringify(file), ['scenario']));
const counts = (text: string) => [MAT, TROOPS, TREES, AMBUSHERS].map((id) => timesIn(text, id));
const base64 = (bytes: Uint8Array | string) => Buffer.from(bytes).toString('base64');

describe('a file holds each picture once', () => {
  test('in a scenario and in a draft, however many things use it', () => {
    const scenario = picturedScenario();
    expect(counts(save(scenario))).toEqual([1, 1, 1, 1]);
    expect(open(JSON.parse(save(scenario)))).toMatchObject({
      document: { scenario },
      warnings: [],
    });
    const draft = { ...scenario, turnLimit: 'soon' };
    expect(unwrap(parseDraft(unwrap(makeDraft('scenario', draft)), 'scenario')).draft).toEqual(
      draft,
    );
  });

  test('in a ruleset, which takes them into another scenario', () => {
    const { ruleset } = picturedScenario();
    const text = unwrap(makeDocument({ kind: 'ruleset', ruleset }));
    expect(counts(text)).toEqual([0, 1, 1, 0]);
    const rules = unwrap(parseDocument(text, ['ruleset'])).document.ruleset;
    expect(counts(save(underRules(scenarioNamed('ambush'), rules).scenario))).toEqual([0, 1, 1, 0]);
  });

  test('in a battle whose rules change, which keeps the old ones for undo', () => {
    const scenario = picturedScenario();
    const ruleset = structuredClone(scenario.ruleset);
    const repainted = imageCalled('repainted.jpg');
    for (const type of ruleset.unitTypes) type.picture = { image: repainted };
    const battle = unwrap(act(startBattle(scenario, 1), { type: 'changeRules', ruleset }));
    const text = saveBattle(battle);
    expect([...counts(text), timesIn(text, repainted)]).toEqual([1, 1, 1, 1, 1]);
    expect(openBattle(text).state).toEqual(battle.state);
  });

  test('and none that is out of use', () => {
    const file = JSON.parse(save(picturedScenario()));
    const { scenario } = open(edited(file, { 'board.picture': undefined })).document;
    expect(counts(save({ ...scenario, ruleset: standardRules() }))).toEqual([0, 0, 0, 1]);
    expect(save(scenarioNamed('mirror'))).not.toMatch(/"(?:pictures?|colour)"/);
  });
});

describe('a file that was edited by hand', () => {
  const file = JSON.parse(save(picturedScenario()));
  const withMat = (entry: unknown) => open(edited(file, { [`pictures.${MAT}`]: entry }));
  const whole = greyJpeg('whole');

  test('may key its pictures as it likes, and two copies become one', () => {
    const jpeg = base64(greyJpeg('by hand'));
    const changes = { 'pictures.a': { jpeg }, 'pictures.b': { jpeg }, 'board.picture.image': 'a' };
    const { scenario } = open(
      edited(file, { ...changes, 'units.0.picture': { image: 'b' } }),
    ).document;
    expect(scenario.units[0]!.picture!.image).toBe(scenario.board.picture!.image);
    expect(save(scenario).split(jpeg)).toHaveLength(2);
  });

  test('cannot change the picture of another open document by using its key', () => {
    const before = imageWithId(MAT);
    const { scenario } = withMat({ jpeg: base64(whole) }).document;
    expect(imageWithId(scenario.board.picture!.image)!.jpeg).toBe(base64(whole));
    expect(imageWithId(MAT)).toBe(before);
  });

  test.each([
    ['is not written in base64', 'https://example.invalid/mat.jpg'],
    ['is not a JPEG', base64('<svg></svg>')],
    ['is not a JPEG', ''],
    ['is damaged or cut short', base64(whole.subarray(0, -9))],
    ['is damaged or cut short', base64(whole.with(whole.indexOf(0xc4) + 5, 200))],
    ['is damaged or cut short', base64(greyJpeg('flat', 0, 8))],
    ['is 3001 × 8 pixels, over the limit of 3000', base64(greyJpeg('wide', 3001, 8))],
    ['should have just a "name" and a "jpeg"', 7],
  ])('opens without a picture that %s, and names it', (cause, jpeg) => {
    const { document, warnings } = withMat({ name: 'My mat', jpeg });
    expect(warnings.map(describeProblem)).toEqual([expect.stringContaining(`"My mat" ${cause}`)]);
    expect(document.scenario).toEqual(edited(picturedScenario(), { 'board.picture': undefined }));
  });

  test('is told where it names a picture that it does not hold', () => {
    const { document, warnings } = open(
      edited(file, { 'units.0.picture': { image: 'file:///mat.jpg' } }),
    );
    const [unit] = document.scenario.units;
    expect(unit!.picture).toBeUndefined();
    expect(warnings).toMatchObject([
      {
        place: `unit "${unit!.name}", picture`,
        message: expect.stringContaining('file:///mat.jpg'),
      },
    ]);
  });

  test('is refused for a colour or a crop that cannot be', () => {
    const faults = { 'sides.0.colour': 'url(x)', 'ruleset.unitTypes.0.picture.crop.zoom': 0 };
    const problems = problemsOf(parseDocument(JSON.stringify(edited(file, faults))));
    expect(problems.map(({ path }) => path!.join('.'))).toEqual(Object.keys(faults));
  });
});

test('a JPEG with any one byte spoilt is kept or refused, and never throws', () => {
  const whole = greyJpeg('spoilt');
  const kept = [...whole.keys()].flatMap((at) =>
    [0, 255].map((byte) => keepJpeg('x', whole.with(at, byte)).ok),
  );
  expect(new Set(kept)).toEqual(new Set([true, false]));
});

test('a camera’s tags are dropped', () => {
  const tagged = greyJpeg('tagged', 64, 48, segment(0xe1, [...Buffer.from('Exif\0\0here')]));
  expect(imageWithId(unwrap(keepJpeg('x', tagged)))!.jpeg).toBe(base64(greyJpeg('tagged')));
});

test('an autosave is sent each picture once', () => {
  const meta = { fileName: null, unsaved: true };
  const snapshot = makeSnapshot('scenario', picturedScenario());
  const written = new WrittenPictures(snapshot);
  const late = imageCalled('late.jpg');
  const records = [late, MAT, late].map((image, unit) =>
    written.complete(
      makeDraftRecord([{ op: 'add', path: ['units', unit, 'picture'], value: { image } }], meta),
    ),
  );
  expect(records.map((record) => [timesIn(record, late), timesIn(record, MAT)].join())).toEqual([
    '1,0',
    '0,0',
    '0,0',
  ]);
  const { value, warnings } = unwrap(recover('scenario', { snapshot, records, writtenAt: 0 }));
  expect(value.units.slice(0, 3).map(({ picture }) => picture!.image)).toEqual([late, MAT, late]);
  expect(warnings).toEqual([]);
});

test('a picture comes back from an autosave’s record, under the id that it has always had', () => {
  const image = 'image-e61c056c5d3f3b29';
  const record = JSON.stringify({
    patches: [{ op: 'add', path: ['units', 0, 'picture'], value: { image } }],
    meta: { fileName: null, unsaved: true },
    pictures: { [image]: { name: 'lost.jpg', jpeg: base64(greyJpeg('lost')) } },
  });
  const snapshot = makeSnapshot('scenario', scenarioNamed('mirror'));
  expect(imageWithId(image)).toBeUndefined();
  const { value } = unwrap(recover('scenario', { snapshot, records: [record], writtenAt: 0 }));
  expect(imageWithId(value.units[0]!.picture!.image)).toMatchObject({
    name: 'lost.jpg',
    width: 64,
  });
});

test.each([
  ['\0\0\0\x18ftypheic', 'a HEIC photo'],
  ['GIF89a', 'a GIF'],
  ['<?xml version="1.0"?>\n<svg width="1">', 'an SVG drawing'],
  ['%PDF-1.7', 'a PDF'],
  ['Shopping: glue, flock', 'not a picture'],
  ['', 'empty'],
  ['\x89PNG\r\n', null],
  ['RIFF\n\0\0\0WEBPVP8', null],
  ['\xff\xd8\xff\xe0', null],
])('a file that starts %j is known for what it is', (start, what) => {
  const refusal = refuseFormat(Buffer.from(start, 'latin1'));
  expect(refusal && refusal.problems[0]!.message).toEqual(what && expect.stringContaining(what));
});
