import { dataAddress, imageWithId, type StoredImage } from '#shared/pictures/album';
import { getOrCompute } from '#shared/util/memoize';

/** Elements, not bitmaps, so that the browser can let go of pixels that are out of use. */
const elements = new Map<string, HTMLImageElement>();
const news = new EventTarget();
let loading = 0;
let reportDamage: ((name: string) => void) | undefined;

function load(image: StoredImage): HTMLImageElement {
  const element = new Image();
  loading++;
  element.onload = element.onerror = () => {
    if (--loading === 0) news.dispatchEvent(new Event('loaded'));
  };
  element.addEventListener('error', () => reportDamage?.(image.name));
  element.src = dataAddress(image);
  return element;
}

/** `null` until it has loaded, and for ever if it is damaged. */
export function loadedImage(id: string): HTMLImageElement | null {
  const image = imageWithId(id);
  const element = image && getOrCompute(elements, id, () => load(image));
  return element?.complete && element.naturalWidth > 0 ? element : null;
}

/** Whether what has just been painted may lack an image. */
export function areImagesLoading(): boolean {
  return loading > 0;
}

export function onImagesLoaded(listener: () => void, options: AddEventListenerOptions): void {
  news.addEventListener('loaded', listener, options);
}

/** For damage that lies too deep for a file's checks, and that only decoding finds. */
export function onImageDamaged(listener: (name: string) => void): void {
  reportDamage = listener;
}
