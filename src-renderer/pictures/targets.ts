// The fields on screen that can take a picture, so that one dropped or pasted anywhere finds them.

type Take = (file: File) => void;

const targets = new Map<Element, Take>();

/** An attachment for a field's element. */
export function takesPictures(take: Take): (element: Element) => () => void {
  return (element) => {
    targets.set(element, take);
    return () => void targets.delete(element);
  };
}

/** The field that an event fell on or, failing that, the first on the page. */
export function targetFor({ target }: Event): Take | undefined {
  const fields = [...targets.keys()].sort((a, b) =>
    a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
  );
  const field = fields.find((one) => target instanceof Node && one.contains(target)) ?? fields[0];
  return field && targets.get(field);
}

/** Kinds that are not taken count too, so that they are refused as pictures and not as tables. */
export function isMeantAsPicture({ name, type }: File): boolean {
  return (
    type.startsWith('image/') || /\.(?:png|jpe?g|webp|hei[cf]|avif|gif|svg|tiff?|bmp)$/i.test(name)
  );
}
