import { printParseErrorCode, visit } from 'jsonc-parser';
import { describeSyntaxError } from './jsonSyntax';
import { LIMITS } from './limits';
import { type Problem, type Result, failAll, ok } from './result';
import { quoted } from './words';

export interface ParsedJson {
  value: unknown;
  warnings: Problem[];
}

const MOST_PROBLEMS = 20;

/** The only way to stop the parser, which otherwise guesses its way on to the end. */
class Halt extends Error {}

function placeAt(line: number, column: number): string {
  return `line ${line + 1}, column ${column + 1}`;
}

/** JSON as people type it, with comments and trailing commas. No key is lost to a later one. */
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
        onObjectBegin: (_offset, _length, line, column) => {
          begin({}, line, column);
        },
        onArrayBegin: (_offset, _length, line, column) => {
          begin([], line, column);
        },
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
          // After any other slip, what the parser finds next is mostly an echo of it.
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
