import { baseDrawing } from '#shared/art/base';
import { contrast } from '#shared/art/colours';
import { IVORY, areTooAlike, paletteOf } from '#shared/art/palette';
import { covering } from '#shared/art/pictures';
import { groundFrom } from '#shared/art/scene';
import { imagesShownIn, sceneDrawing, sceneToSvg } from '#shared/art/svg';
import { groundDrawing } from '#shared/art/table';
import { act, startBattle } from '#shared/battle/history/history';
import { viewFor } from '#shared/battle/view';
import { HANDLES, fittedTo, placeOfHandle, pulled, withTerrainShown } from '#shared/edit/backdrop';
import { NAMED_COLOURS, colourSide } from '#shared/edit/scenario/colours';
import { resized } from '#shared/edit/scenario/resize';
import { gridOf } from '#shared/grid/grid';
import { GRIDS, SQUARE } from '#shared/grid/square';
import { reportOf } from '#shared/present/report/report';
import { reportPage } from '#shared/present/report/web/page';
import { sceneOf } from '#shared/present/scene';
import { DEFAULT_OPTIONS } from '#shared/print/job';
import { flattened } from '#shared/print/output/flatten';
import { printSheets } from '#shared/print/print';
import { unwrap } from '#shared/util/result';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SentPictures } from '../../src-renderer/player/sentPictures';
import { showOf } from '../../src-renderer/player/show';
import { FONTS, attempt, printed } from '../print/printing';
import { AMBUSHERS, MAT, TREES, TROOPS, greyJpeg, picturedScenario, timesIn } from './images';

const SEEDED = { seed: 1, numRuns: 200 };
const battle = startBattle(picturedScenario(), 1);
const scene = sceneOf(viewFor('public', battle.state));
const counts = (text: string) => [MAT, TROOPS, TREES, AMBUSHERS].map((id) => timesIn(text, id));
const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });

describe('pictures are written once, and a reinforcement’s not at all,', () => {
  test('in a map and in a report that may fetch nothing', () => {
    expect(counts(sceneToSvg(scene))).toEqual([1, 1, 1, 0]);
    const page = reportPage(reportOf(battle));
    expect(counts(page)).toEqual([1, 1, 1, 0]);
    expect(page).toMatch(/default-src &#39;none&#39;|default-src 'none'/);
    expect(page).toContain(`--side: ${paletteOf(0, '#1f7a3d').text.light}`);
  });

  test('to the player screen, until the reinforcement comes on', () => {
    const sent = new SentPictures();
    const messagesFor = (now: typeof battle) => {
      const show = JSON.stringify(showOf(now, [], 'board'));
      return show + (sent.messageFor(show) ?? '');
    };
    const first = messagesFor(battle);
    expect(counts(first)).toEqual([1, 1, 1, 0]);
    expect(first).not.toContain(AMBUSHERS);
    let later = unwrap(act(battle, { type: 'pass' }));
    expect(counts(messagesFor(later))).toEqual([0, 0, 0, 0]);
    while (later.state.turn < 4) later = unwrap(act(later, { type: 'pass' }));
    expect(timesIn(messagesFor(later), AMBUSHERS)).toBe(1);
  });

  test.each([
    ['map', [1, 1, 1, 0]],
    ['board', [1, 0, 1, 0]],
    // A side's own pages are for its eyes.
    ['rosters', [0, 1, 0, 1]],
    ['labels', [0, 1, 0, 1]],
  ] as const)('in the PDF of the %s', async (kind, wanted) => {
    const pdf = Buffer.from(unwrap(await attempt(kind, picturedScenario())).bytes).toString(
      'latin1',
    );
    const names = ['mat.jpg', 'troops.png', 'trees.webp', 'ambushers.jpg'];
    const jpegs = names.map((name) => Buffer.from(greyJpeg(name)).toString('latin1'));
    expect(jpegs.map((jpeg) => pdf.split(jpeg).length - 1)).toEqual(wanted);
  });
});

test('a rasteriser is given each cropped picture once, however many squares show it', () => {
  const rendered: string[] = [];
  const ground = {
    columns: 9,
    rows: 9,
    grid: 'hexRows',
    looks: {},
    floor: { image: TREES },
  } as const;
  const flat = flattened(
    sceneToSvg({ ...scene, ground, bases: [] }),
    (svg) => `tile${rendered.push(svg)}`,
  );
  expect(rendered.map((svg) => [timesIn(svg, TREES), svg.includes('<clipPath')])).toEqual([
    [1, true],
  ]);
  expect(flat.split('href="tile1"')).toHaveLength(82);
  expect(flat).not.toContain('<use');
});

test('a missing image leaves a unit its drawing, and still prints', async () => {
  const base = { ...scene.bases[0]!, picture: undefined };
  expect(baseDrawing({ ...base, picture: { image: 'gone' } })).toEqual(baseDrawing(base));
  const scenario = picturedScenario();
  scenario.board.picture!.image = 'gone';
  expect((await attempt('map', scenario)).ok).toBe(true);
});

test('a unit’s picture stays upright whichever way it faces', () => {
  const turns = [0, 60, 180].map(
    (angle) => imagesShownIn(baseDrawing({ ...scene.bases[0]!, angle }))[0]!.turn + angle,
  );
  expect(turns).toEqual([0, 0, 0]);
});

test('a crop always fills its window', () => {
  const size = fc.record({ width: between(1, 3000), height: between(1, 3000) });
  const crop = fc.record({ x: between(0, 1), y: between(0, 1), zoom: between(1, 8) });
  const fills = fc.property(size, size, crop, (window, image, part) => {
    const { x, y, width, height } = covering(window, image, part);
    const spare = [
      -x - window.width / 2,
      x + width - window.width / 2,
      -y - window.height / 2,
      y + height - window.height / 2,
    ];
    expect(Math.min(...spare)).toBeGreaterThan(-1e-6);
    expect(width / height / (image.width / image.height)).toBeCloseTo(1);
  });
  fc.assert(fills, SEEDED);
});

describe('hidden terrain', () => {
  const scenario = picturedScenario();
  scenario.board.picture!.hidesTerrain = true;
  const shownOn = (board: typeof scenario.board) =>
    new Set(
      imagesShownIn(groundDrawing(groundFrom(board, scenario.ruleset.terrain))).map(
        ({ image }) => image,
      ),
    );

  test('is drawn only while it is painted', () => {
    expect(groundFrom(scenario.board, scenario.ruleset.terrain).looks).toEqual({});
    expect(shownOn(scenario.board)).toEqual(new Set([MAT]));
    expect(shownOn(withTerrainShown(scenario.board))).toEqual(new Set([MAT, TREES]));
  });

  test('is listed under the printed map', async () => {
    expect((await printed('map', scenario)).text).toMatch(/Wood is on [^.]*A4/);
  });
});

describe('lining up', () => {
  const backdrop = picturedScenario().board.picture!;

  test('a handle leaves its opposite in place, and only an edge changes the proportions', () => {
    const by = fc.record({ x: between(-3, 3), y: between(-3, 3) });
    const holds = fc.property(
      fc.constantFrom(...HANDLES),
      by,
      between(-179, 179),
      (handle, pull, turn) => {
        const before = { ...backdrop, turn };
        const after = pulled(before, handle, pull);
        const { x, y } = placeOfHandle(before, { x: -handle.x, y: -handle.y });
        expect(placeOfHandle(after, { x: -handle.x, y: -handle.y })).toEqual({
          x: expect.closeTo(x, 2),
          y: expect.closeTo(y, 2),
        });
        if (handle.x === 0) expect(after.width).toBe(before.width);
        else if (handle.y === 0) expect(after.height).toBe(before.height);
        else expect(after.width / after.height).toBeCloseTo(before.width / before.height);
      },
    );
    fc.assert(holds, SEEDED);
    expect(pulled({ ...backdrop, turn: 90 }, { x: 1, y: 0 }, { x: 5, y: 2 })).toMatchObject({
      width: 14,
      y: 5,
    });
  });

  test.each(GRIDS)('a picture on its side is fitted edge to edge on %s', (grid) => {
    const board = { columns: 7, rows: 5, grid };
    const corner = placeOfHandle(fittedTo(board, { ...backdrop, turn: 92 }), { x: 1, y: -1 });
    const { width, height } = gridOf(board).extent;
    expect(corner).toEqual({
      x: expect.closeTo(width / SQUARE, 2),
      y: expect.closeTo(height / SQUARE, 2),
    });
  });

  test('the picture moves with the terrain when the board grows to the west', () => {
    const scenario = picturedScenario();
    const { columns, rows } = scenario.board;
    const growth = {
      columns: columns + 2,
      rows: rows + 1,
      columnsAt: 'west',
      rowsAt: 'south',
    } as const;
    expect(unwrap(resized(scenario, growth)).scenario.board.picture).toEqual({ ...backdrop, x: 6 });
  });
});

describe('a side’s colour', () => {
  test('leaves text legible, whatever it is', () => {
    const colour = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, '0')}`);
    const legible = fc.property(colour, (chosen) => {
      const { main, dark, lettering, text } = paletteOf(0, chosen);
      const pairs = [
        [main, lettering],
        [dark, IVORY],
        [text.light, '#efe9da'],
        [text.dark, '#262a30'],
      ] as const;
      expect(Math.min(...pairs.map(([one, other]) => contrast(one, other)))).toBeGreaterThanOrEqual(
        4.5,
      );
    });
    fc.assert(legible, { ...SEEDED, examples: Object.values(NAMED_COLOURS).map((one) => [one]) });
  });

  test('takes the place of the usual one all over the board', () => {
    const marked = {
      ...scene,
      objectives: [{ square: 'A1', points: 1, holder: 0 as const }],
      plots: [{ square: 'A2', side: 0 as const, turn: 2 }],
      exits: [{ side: 0 as const, edge: 'north' as const }],
    };
    const drawn = JSON.stringify(sceneDrawing(marked));
    expect(drawn).toContain('#1f7a3d');
    for (const usual of [paletteOf(0).main, paletteOf(0).dark]) expect(drawn).not.toContain(usual);
  });

  test('is on paper only when colour is asked for', () => {
    const subject = { kind: 'scenario', scenario: picturedScenario() } as const;
    const hasIt = (colour: boolean) =>
      unwrap(
        printSheets({ kind: 'rosters', subject, options: { ...DEFAULT_OPTIONS, colour } }, FONTS),
      )[0]!.includes('#1f7a3d');
    expect([hasIt(false), hasIt(true)]).toEqual([false, true]);
  });

  test('is too like the other’s only if it is near it', () => {
    const named = Object.values(NAMED_COLOURS);
    expect(named.flatMap((one) => named.filter((other) => areTooAlike([one, other])))).toEqual(
      named,
    );
    expect(areTooAlike(['#b03a3a', null])).toBe(true);
  });

  test('renames only a side that went by its colour, and the usual one is not stored', () => {
    const [blue, guard] = [
      { ...picturedScenario().sides[0], name: 'Blue' },
      { ...picturedScenario().sides[1], name: 'Guard' },
    ];
    colourSide(blue, 0, NAMED_COLOURS.Yellow);
    colourSide(guard, 1, NAMED_COLOURS.Yellow);
    expect([blue.name, guard.name, guard.colour]).toEqual([
      'Yellow',
      'Guard',
      NAMED_COLOURS.Yellow,
    ]);
    colourSide(guard, 1, paletteOf(1).main);
    expect(guard).not.toHaveProperty('colour');
  });
});
