import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../formats/input-error.ts';

/** Characters of the parser's message, which may quote any length of the file. */
const CAUSE_LENGTH = 100;

/** Drawing programs declare entities of their own, which `keepEntities` leaves as they are written. */
export function rootOf(text: string, keepEntities = false): XmlElement {
  try {
    // The parser neither loads a DTD nor expands the entities that one declares.
    return parseXml(text.trimStart(), { ignoreUndefinedEntities: keepEntities }).root as XmlElement;
  } catch (error) {
    // It recurses, and each engine has its own error for a full stack.
    if (!(error instanceof XmlError)) throw new InputError('', 'the XML is nested too deeply');
    const [cause] = error.message.split(/ \(line \d|[\p{Cc}\p{Zl}\p{Zp}]/u);
    const place = `line ${error.line}, column ${error.column}`;
    throw new InputError('', `not valid XML at ${place} (${cause.slice(0, CAUSE_LENGTH)})`);
  }
}

/** Without its namespace's prefix. */
export function tagOf({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

/** With no tags, every child that is an element. */
export function childrenOf(parent: XmlElement, ...tags: string[]): XmlElement[] {
  return parent.children.filter(
    (child): child is XmlElement =>
      child instanceof XmlElement && (tags.length === 0 || tags.includes(tagOf(child))),
  );
}
