// A room's code, and a seat's secret, are made by the browser. So a proxy can send every request for a
// room to one process, the first included.

/** Without I, L, O and U, which are misread. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Characters, of five bits each. */
export const CODE_LENGTH = 10;
export const SECRET_LENGTH = 26;

export function spell(randomBytes: Uint8Array): string {
  return Array.from(randomBytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

export function isSpelled(text: string, length: number): boolean {
  return text.length === length && [...text].every((each) => ALPHABET.includes(each));
}

/** As a person may type it: in either case, with gaps, or with a letter for the digit that it looks like. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed.toUpperCase().replace(/[\s-]/g, '').replace(/O/g, '0').replace(/[IL]/g, '1');
  return isSpelled(code, CODE_LENGTH) ? code : undefined;
}
