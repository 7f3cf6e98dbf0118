/** What a heap snapshot holds, typed arrays included. Compiled code is left out: it grows as it warms. */
export function bytesIn(text: string): number {
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (types[type][nodes[at + type]] !== 'code') bytes += nodes[at + size];
  }
  return bytes;
}
