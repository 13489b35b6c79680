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
