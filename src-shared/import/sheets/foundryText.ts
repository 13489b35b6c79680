// Foundry's text is HTML, with its own markup for rolls and links on top.
import { textOfHtml } from './html';
import { tidyCell } from './sheet';

/** Brackets may hold one more pair, as in `[[/r 1d6[fire]]]`. */
const INSIDE = '((?:[^\\[\\]]|\\[(?:[^\\[\\]]|\\[[^\\[\\]]*\\])*\\])*)';
const LABEL = '(?:\\{([^{}]*)\\})?';
const ROLL = new RegExp(`\\[\\[${INSIDE}\\]\\]${LABEL}`, 'g');
const LINK = new RegExp(`[@&]([A-Za-z]+)\\[${INSIDE}\\]${LABEL}`, 'g');

const ROLL_COMMAND = /^\/(?:r|roll|[bgsp]m?r|(?:gm|blind|self|public)roll) /i;
const DOCUMENT = /^(?:Actor|Item|Scene|JournalEntry(?:Page)?|RollTable|Macro|Playlist|Cards)$/;
const ID = /^[A-Za-z\d]{16}$/;

/** What a file knows of the documents that its links lead to. */
export interface Links {
  /** The names of its own tables, by their ids. */
  names: ReadonlyMap<string, string>;
  /** Hears of a link whose name only Foundry knows, with the words put in its place. */
  onunknown(words: string): void;
}

/** `1d4` from `/r 1d4 # Goblins`, and `2d6 fire` from `/damage 2d6 type=fire`. */
function wordsOf(command: string): string {
  return command
    .replace(/^\/(?:damage|heal(?:ing)?|item|award) |#.*/g, '')
    .replace(ROLL_COMMAND, '')
    .replace(/\b(?!dc)\w+[=:]|^\/|["\]]/gi, '')
    .replace(/[[|=:\s]+/g, ' ')
    .trim();
}

/** An address ends in a name or an id, as in `Compendium.world.foes.Actor.k3Jd9sLq0PzXv1Ab`. */
export function nameOfLink(kind: string, address: string, links: Links): string {
  const isUuid = /^(?:UUID|Embed)$/.test(kind);
  const [path = ''] = address.split(kind === 'Embed' ? /[# ]/ : '#');
  const steps = path.split('.');
  const last = steps.at(-1) ?? '';
  const known = links.names.get(last) ?? (isUuid || ID.test(last) ? '' : last);
  if (known !== '') return known;
  const type = [kind, ...steps].findLast((step) => DOCUMENT.test(step)) ?? 'Entry';
  const words = `(linked ${type.replace(/\B[A-Z]/g, ' $&').toLowerCase()})`;
  links.onunknown(words);
  return words;
}

/** The words that Foundry would show. */
export function plainText(source: string, links: Links): string {
  const text = /[<&]/.test(source) ? textOfHtml(source) : source.replace(/\s+/g, ' ');
  const plain = text
    .replace(LINK, (_, kind: string, address: string, label?: string) => {
      const isDocument = /^(?:UUID|Embed|Compendium)$/.test(kind) || DOCUMENT.test(kind);
      return label || (isDocument ? nameOfLink(kind, address, links) : wordsOf(address));
    })
    .replace(ROLL, (_, command: string, label?: string) => label || wordsOf(command));
  return tidyCell(plain);
}
