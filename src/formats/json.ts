import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './input-error.ts';
import { shorten } from './schema.ts';

/** Deeper than any real file, and well within every engine's stack. */
const MAX_DEPTH = 500;

const CAUSES: Record<string, string> = {
  InvalidCommentToken: 'comments are not allowed',
  InvalidNumberFormat: 'a malformed number',
  UnexpectedEndOfNumber: 'a malformed number',
  PropertyNameExpected: 'expected a name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  EndOfFileExpected: 'there is more after the end',
  UnexpectedEndOfString: 'text with no closing quote on its line',
  InvalidUnicode: '\\u needs four hex digits',
  InvalidEscapeCharacter: 'a backslash in text must be doubled',
  InvalidCharacter: 'a tab or other control character in text',
};

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('', 'the file is empty');
  try {
    return JSON.parse(text);
  } catch (error) {
    refuseFirstFault(text);
    throw error;
  }
}

/** Each engine words its own errors, and most give no line, so a second parser finds the fault. */
function refuseFirstFault(text: string): void {
  let depth = 0;
  let comma = { offset: 0, line: 0, column: 0 };
  const refuse = (line: number, column: number, cause: string): never => {
    throw new InputError('', `not valid JSON (line ${line + 1}, column ${column + 1}: ${cause})`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > MAX_DEPTH) refuse(line, column, 'nested too deeply');
  };
  const leave = (): number => depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onSeparator(separator, offset, _length, line, column) {
        if (separator === ',') comma = { offset, line, column };
      },
      onError(code, offset, length, line, column) {
        const fault = printParseErrorCode(code);
        const reach = fault === 'UnexpectedEndOfString' ? offset + length : offset;
        if (reach >= text.length) refuse(line, column, 'it ends too soon, and may be cut off');
        if (/^,\s*[\]}]$/.test(text.slice(comma.offset, offset + 1)))
          refuse(comma.line, comma.column, 'a trailing comma is not allowed');
        const token = text.slice(offset, offset + length);
        refuse(line, column, CAUSES[fault] ?? causeOfStray(token));
      },
    },
    { disallowComments: true },
  );
}

function causeOfStray(token: string): string {
  const [first] = token;
  if (/[\p{C}\p{Z}]/u.test(first)) {
    const code = (token.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    return `an invisible character, U+${code}`;
  }
  if (first === '#') return CAUSES.InvalidCommentToken;
  if (/[-+.]/.test(first)) return CAUSES.InvalidNumberFormat;
  if (/^(NaN|Infinity|undefined|None|True|False)$/.test(token)) return `JSON has no ${token}`;
  const advice = /['\p{L}\p{Pi}\p{Pf}„]/u.test(first) ? '; text needs straight double quotes' : '';
  return `unexpected ${shorten(token)}${advice}`;
}
