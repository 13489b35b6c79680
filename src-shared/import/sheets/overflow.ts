// A text that is too long for a workbook's cell ends in a numbered mark. The rest of it is on a
// sheet of its own, in rows that each hold that number and a piece.

export const OVERFLOW_SHEET = 'Continued texts';

const MARK = new RegExp(` \\[continued as (\\d+) under ${OVERFLOW_SHEET}\\]$`);

export function overflowMark(number: number): string {
  return ` [continued as ${number} under ${OVERFLOW_SHEET}]`;
}

/** `rests` are by number. Each is used once, so that a file cannot multiply one. */
export function withOverflow(text: string, rests: Map<string, string>): string {
  if (rests.size === 0) return text;
  return text.replace(MARK, (mark, number: string) => {
    const rest = rests.get(number);
    rests.delete(number);
    return rest ?? mark;
  });
}
