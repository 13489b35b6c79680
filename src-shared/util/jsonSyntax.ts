import { type Node, findNodeAtLocation, parseTree, type printParseErrorCode } from 'jsonc-parser';
import type { Problem } from './result';
import { quoted } from './words';

type Kind = ReturnType<typeof printParseErrorCode>;

export interface SyntaxFault {
  kind: Kind;
  offset: number;
  length: number;
  /** A bracket is still open. */
  isInside: boolean;
}

const CAUSES: Partial<Record<Kind, string>> = {
  CommaExpected: 'A comma is missing before this, or a closing bracket is.',
  ColonExpected: 'A colon is missing before this.',
  ValueExpected: 'A value is missing here, or there is a comma too many.',
  PropertyNameExpected: 'A field’s name, in double quotation marks, should come here.',
  CloseBraceExpected: 'A closing } is missing here.',
  CloseBracketExpected: 'A closing ] is missing here.',
  EndOfFileExpected: 'There is more after the last closing }. A bracket may close too early.',
  UnexpectedEndOfString: 'This text has no closing quotation mark. Write a line break as \\n.',
  UnexpectedEndOfComment: 'This comment is never closed with */.',
  UnexpectedEndOfNumber: 'This number is unfinished.',
  InvalidEscapeCharacter: 'This text has a stray backslash. Write a backslash as \\\\.',
  InvalidUnicode: 'This text has a \\u without four hexadecimal digits after it.',
  InvalidCharacter: 'This text holds a tab or another control character. Write a tab as \\t.',
};

function describeStray(word: string): string {
  if (/^[“”„‘’«»']/.test(word)) return 'Use straight double quotation marks (") around text.';
  if (word.startsWith('#')) return 'A comment begins with //, not #.';
  if (/^(?:<{7}|={7}|>{7})/.test(word)) return 'A merge conflict has been left in the file.';
  if (/^[\p{C}\p{Z}]/u.test(word)) return 'There is an invisible character here. Delete it.';
  if (/^(?:true|false|null)$/i.test(word)) return `Write ${word.toLowerCase()} in lower case.`;
  if (/^\+\d/.test(word)) return 'Write a number without a plus sign.';
  return `${quoted(word)} makes no sense here. Names and text go in double quotation marks.`;
}

export function describeSyntaxError(text: string, fault: SyntaxFault): Problem {
  const { kind, offset, length } = fault;
  const word = text.slice(offset, offset + length);
  const isLast = offset + length >= text.trimEnd().length;
  if (fault.isInside && isLast && !/^[}\]]$/.test(word) && kind !== 'UnexpectedEndOfComment') {
    const message =
      'The file stops here, unfinished. It was cut short, or lacks a closing bracket.';
    return { code: 'truncated', message };
  }
  return { code: 'syntax', message: CAUSES[kind] ?? describeStray(word) };
}

/** Beyond this nobody edits by hand, and a tree of the text would be costly. */
const LONGEST_LOCATED = 5_000_000;

function nearestNode(tree: Node, path: (string | number)[]): Node | undefined {
  if (path.length === 0) return undefined;
  return findNodeAtLocation(tree, path) ?? nearestNode(tree, path.slice(0, -1));
}

/** Adds to each problem's place the line on which its field, or the nearest to it, begins. */
export function withLines(text: string, problems: Problem[]): Problem[] {
  const tree = text.length <= LONGEST_LOCATED && parseTree(text, [], { allowTrailingComma: true });
  return problems.map((problem) => {
    const node = tree && problem.path && nearestNode(tree, problem.path);
    if (!node || problem.place === undefined) return problem;
    const line = text.slice(0, node.offset).split(/\r\n|\r|\n/).length;
    return { ...problem, place: `line ${line}, ${problem.place}` };
  });
}
