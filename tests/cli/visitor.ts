import { EventEmitter, once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { helloOf } from '../server/rig.ts';

/**
 * Says hello to a room as player `number`, over a real socket. Rejects if the upgrade is refused.
 * `options` are those of ws.
 */
export async function visit(address, code, number, { isCreating = true, ...options } = {}) {
  const socket = new WebSocket(`${address}rooms/${code}`, options);
  const heard = [];
  const news = new EventEmitter();
  const hear = (message) => news.emit('news', heard.push(message));
  socket.on('message', (data, isBinary) => hear(isBinary ? { type: 'ticks' } : JSON.parse(data)));
  socket.on('close', () => hear({ type: 'closed' }));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  const send = (request) => socket.send(JSON.stringify(request));
  send(helloOf(number, { isCreating }));

  /** The first message that has come, or comes, of this type and that `fits`. */
  async function first(type, fits = () => true) {
    for (;;) {
      const found = heard.find((each) => each.type === type && fits(each));
      if (found) return found;
      if (heard.some((each) => ['closed', 'notice', 'abandoned'].includes(each.type)))
        throw new Error(`No "${type}" came, but ${JSON.stringify(heard.slice(-2))}`);
      await once(news, 'news');
    }
  }
  if (heard.length === 0) await once(news, 'news');
  /** `answer` is a welcome or a refusal. */
  return { answer: heard[0], send, first };
}
