/** `1 die`, `3 dice`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `38%`, or with one digit `37.5%`. */
export function roundPercent(share: number, digits = 0): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** `a, b and c`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** `The bridge` in the middle of a sentence. */
export function inSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}

/** In quotation marks, and cut short enough for a message. */
export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 59)}…` : text;
  return `"${short.replace(/[\t\r\n]/g, ' ')}"`;
}

/** Anything but words of ASCII with one space between them, which is what most text is. */
const MAY_CHANGE = /[^ -~]|^ | $| {2}/;

/** With one kind of dash, space and digit, and no unseen or footnote mark. For reading, not for keeping. */
export function plainForm(text: string): string {
  if (!MAY_CHANGE.test(text)) return text;
  return text
    .replace(/(?<=[\d+]|[a-z]{3})[⁰¹²³⁴-⁹]+/g, '')
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200f\u2060\ufeff]/g, '')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\s+/g, ' ')
    .trim();
}

/** For comparing what people type: also blind to letter case. */
export function folded(text: string): string {
  return plainForm(text).toLowerCase();
}

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAINER: Record<string, string | undefined> = {
  ...{ ı: 'i', ł: 'l', ø: 'o', đ: 'd', ð: 'd', ħ: 'h', ŧ: 't', ŋ: 'n', ə: 'e', ĸ: 'k' },
  ...{ ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' },
  // Greek writes sigma differently at the end of a word, which half a name has not reached.
  ς: 'σ',
};

/** For searching: text as it would be typed in a hurry, with no capitals or accents. */
export function unaccented(text: string): string {
  return folded(text)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAINER[letter] ?? letter);
}

/** `14 Mar, 15:09`, for telling stored copies apart. */
export function describeTime(milliseconds: number): string {
  const parts = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return new Intl.DateTimeFormat('en-GB', parts).format(milliseconds);
}

/** `25 seconds` or `3 minutes`, for a wait that can only be guessed. */
export function describeWait(seconds: number): string {
  return seconds < 90
    ? counted(5 * Math.max(1, Math.ceil(seconds / 5)), 'second')
    : counted(Math.round(seconds / 60), 'minute');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins the sentences that apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return present(parts).join(' ');
}

export function present<T>(parts: readonly (T | false | null | undefined | '')[]): T[] {
  return parts.filter((part): part is T => Boolean(part));
}

/** With a true minus sign. */
export function figure(value: number): string {
  return String(value).replace('-', '−');
}

/** `+1`, or `−1` with a true minus sign. */
export function signed(amount: number): string {
  return amount < 0 ? figure(amount) : `+${amount}`;
}

/** Users' words are only ever a string here, so nothing in them is read as markup. */
export type Words = string | readonly (string | { bold: string })[];

export function plainWords(words: Words): string {
  return [words]
    .flat()
    .map((part) => (typeof part === 'string' ? part : part.bold))
    .join('');
}

export function listedNames(things: readonly { name: string }[], conjunction?: string): string {
  return listed(
    things.map(({ name }) => name),
    conjunction,
  );
}

/** `Blue’s`, but `Austrians’`. */
export function possessive(name: string): string {
  return /s$/i.test(name) ? `${name}’` : `${name}’s`;
}
