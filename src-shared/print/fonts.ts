/** Files of the `dejavu-fonts-ttf` package. Each host reads them in its own way. */
export const FONT_FILES = {
  plain: 'DejaVuSansCondensed.ttf',
  bold: 'DejaVuSansCondensed-Bold.ttf',
  title: 'DejaVuSerifCondensed-Bold.ttf',
} as const;

export type Face = keyof typeof FONT_FILES;
export type FontBytes = Record<Face, Uint8Array>;

export async function loadFonts(read: (face: Face) => Promise<Uint8Array>): Promise<FontBytes> {
  const [plain, bold, title] = await Promise.all([read('plain'), read('bold'), read('title')]);
  return { plain, bold, title };
}
