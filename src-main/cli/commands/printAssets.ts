import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { FONT_FILES, type FontBytes, loadFonts } from '#shared/print/fonts';
import type { Picture } from '#shared/print/output/svg';

function readInstalled(name: string): Promise<Uint8Array> {
  return readFile(createRequire(import.meta.url).resolve(name));
}

export function installedFonts(): Promise<FontBytes> {
  return loadFonts((face) => readInstalled(`dejavu-fonts-ttf/ttf/${FONT_FILES[face]}`));
}

/** Node has no canvas to draw on. resvg can be started only once in a process. */
export async function rasterise({ svg, width }: Picture): Promise<Uint8Array> {
  const { Resvg, initWasm } = await import('@resvg/resvg-wasm');
  await initWasm(await readInstalled('@resvg/resvg-wasm/index_bg.wasm'));
  return new Resvg(svg, { fitTo: { mode: 'width', value: width } }).render().asPng();
}
