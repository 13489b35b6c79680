import { type Node, findNodeAtLocation, parseTree, printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from './limits';
import { type Problem, type Result, failAll, ok } from './result';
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

function describeSyntaxError(text: string, fault: SyntaxFault): Problem {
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

/** Nobody edits a longer file by hand, and finding its lines would take too much memory. */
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

export interface ParsedJson {
  value: unknown;
  warnings: Problem[];
}

const MOST_PROBLEMS = 20;

/** Thrown to stop the parser, which would otherwise carry on to the end after an error. */
class Halt extends Error {}

function placeAt(line: number, column: number): string {
  return `line ${line + 1}, column ${column + 1}`;
}

/** JSON as people type it, with comments and trailing commas. A key given twice is refused. */
export function parseJson(text: string): Result<ParsedJson> {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [];
  const problems: Problem[] = [];
  const warnings: Problem[] = [];
  let key = '';

  function report(problem: Problem, canGoOn: boolean): void {
    if (problems.push(problem) >= MOST_PROBLEMS || !canGoOn) throw new Halt();
  }

  function add(value: unknown): void {
    const parent = open.at(-1) ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else parent[key] = value;
  }

  function begin(value: (typeof open)[number], line: number, column: number): void {
    add(value);
    if (open.push(value) <= LIMITS.fileDepth) return;
    const message = `The file is nested too deeply. The limit is ${LIMITS.fileDepth} levels.`;
    report({ code: 'limit', message, place: placeAt(line, column) }, false);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
        onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onLiteralValue: add,
        onObjectProperty(name, _offset, _length, line, column) {
          key = name;
          if (name === '__proto__') {
            const message = `There is no field called ${quoted(name)}.`;
            report({ code: 'unknown-field', message, place: placeAt(line, column) }, false);
          } else if (Object.hasOwn(open.at(-1) ?? root, name)) {
            const message = `${quoted(name)} is given twice here. Keep the one that you mean.`;
            report({ code: 'duplicate-key', message, place: placeAt(line, column) }, true);
          }
        },
        onComment(_offset, _length, line, column) {
          const message = 'Comments are not kept when the file is saved. Text in "notes" is.';
          if (warnings.length > 0) return;
          warnings.push({ code: 'comments', message, place: placeAt(line, column) });
        },
        onError(error, offset, length, line, column) {
          const kind = printParseErrorCode(error);
          const fault = {
            kind,
            offset,
            length,
            isInside: open.length > 0 || kind.startsWith('Close'),
          };
          const problem = { ...describeSyntaxError(text, fault), place: placeAt(line, column) };
          // After any slip but a missing comma, the parser's next errors mostly come from that
          // slip.
          report(problem, kind === 'CommaExpected' && problem.code === 'syntax');
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
  return problems.length > 0 ? failAll(problems) : ok({ value: root[0], warnings });
}
