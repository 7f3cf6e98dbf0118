import { afterEach, expect, test, vi } from 'vitest';
import { Searcher } from '../../src/ui/search/searcher.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['cannot be fetched', (worker) => worker.onerror({}), /could not be fetched/],
  ['throws', (worker) => worker.onerror({ message: 'Oh' }), /failed: Oh$/],
  [
    'refuses',
    (worker) => worker.onmessage({ data: { id: worker.request.id, done: true, refusal: 'No.' } }),
    /^No\.$/,
  ],
])('a worker that %s fails its job, and the next job gets another', (_, end, message) => {
  const workers = [];
  vi.stubGlobal(
    'Worker',
    class {
      terminate = vi.fn();
      constructor() {
        workers.push(this);
      }
      postMessage(request) {
        this.request = request;
      }
    },
  );
  const [warn, done, failed] = [vi.fn(), vi.fn(), vi.fn()];
  const [searcher, track] = [new Searcher(warn), { name: 'Yard' }];
  searcher.run('prove', track, [], { done, failed });
  end(workers[0]);
  expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(message));
  expect(failed).toHaveBeenCalledOnce();
  expect(done).not.toHaveBeenCalled();
  expect(workers[0].terminate).toHaveBeenCalled();

  searcher.run('prove', track, [], { done, failed });
  const { id, track: sent } = workers[1].request;
  workers[1].onmessage({ data: { id, done: true, value: 5 } });
  expect([sent, done.mock.calls]).toEqual([track, [[5]]]);
});
