import { type StoredImages, idsInText, storedImages } from '#shared/pictures/album';

export interface PicturesMessage {
  pictures: StoredImages;
}

/** The images that the player screen has. It is sent only those that a show of its own names. */
export class SentPictures {
  #ids: string[] = [];

  /** All of a show's images if the screen lacks any, since a host keeps only the last message. */
  messageFor(show: string): string | undefined {
    const ids = idsInText(show);
    if (ids.every((id) => this.#ids.includes(id))) return undefined;
    this.#ids = ids;
    return JSON.stringify({ pictures: storedImages(ids) } satisfies PicturesMessage);
  }
}
