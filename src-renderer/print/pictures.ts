import type { Paper } from '#shared/print/job';
import type { Picture } from '#shared/print/output/svg';
import { assertDefined } from '#shared/util/result';
import './sheets.css';

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  await image.decode();
  return image;
}

export async function pictureToPng({ svg, width, height }: Picture): Promise<Uint8Array> {
  const image = await imageOf(svg);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  assertDefined(canvas.getContext('2d'), 'a canvas').drawImage(image, 0, 0, width, height);
  URL.revokeObjectURL(image.src);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  return new Uint8Array(await assertDefined(blob, 'a PNG').arrayBuffer());
}

/** The page may not embed a PDF, so it prints itself, with only these sheets showing. */
export async function sendToPrinter(sheets: readonly string[], paper: Paper): Promise<void> {
  const images = await Promise.all(sheets.map(imageOf));
  const pile = Object.assign(document.createElement('div'), {
    className: `sheets-to-print ${paper}`,
  });
  pile.append(...images);
  document.querySelector('.sheets-to-print')?.remove();
  document.body.append(pile);
  const clear = (): void => {
    pile.remove();
    for (const image of images) URL.revokeObjectURL(image.src);
  };
  addEventListener('afterprint', clear, { once: true });
  print();
}
