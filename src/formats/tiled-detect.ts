// Apart from the importer, so that telling kinds of file apart loads no XML parser.

/** Slipline reads no other XML, so the importer is the one to say what is wrong with any of it. */
export function isTiledXml(text: string): boolean {
  return /^\s*</.test(text);
}

/** True for a tileset or a template too, which the importer refuses by name. */
export function isTiledJson(data: unknown): boolean {
  if (typeof data !== 'object' || data === null || 'checkpoints' in data) return false;
  const { type, layers } = data as Record<string, unknown>;
  return type === 'map' || type === 'tileset' || type === 'template' || Array.isArray(layers);
}
