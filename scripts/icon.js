import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Resvg, initWasm } from '@resvg/resvg-wasm';
import { ROOT } from './paths.js';

/** The largest size that any system asks for. The packager makes the rest from it. */
const PIXELS = 1024;

const icon = (extension) => join(ROOT, 'resources', 'icons', `icon.${extension}`);

await initWasm(
  readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
);
const drawing = new Resvg(readFileSync(icon('svg')), { fitTo: { mode: 'width', value: PIXELS } });
writeFileSync(icon('png'), drawing.render().asPng());
