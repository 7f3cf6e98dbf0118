// A circuit's outline opens in the editor as a road, with a note of what was done to it.

import type { ImportedOutline } from '../authoring/outlines/import.ts';
import type { OutlineKind } from '../formats/file-kinds.ts';
import { InputError } from '../formats/input-error.ts';
import { Button } from '../ui/kit/controls.tsx';
import { withProgress } from '../ui/kit/progress.tsx';
import { type EditingParts, keepAndEdit } from './editing.tsx';
import type { Reply, Request } from './outline-worker.ts';

export async function openOutline(
  app: EditingParts,
  kind: OutlineKind,
  text: string,
  fileName: string,
): Promise<void> {
  const { dialogs } = app;
  const name = fileName.replace(/\.\w+$/, '');
  const { draft, notes } = await withProgress(dialogs, 'Making the road', (_, signal) =>
    importInWorker([kind, text, { name }], signal),
  );
  await keepAndEdit(app, draft);
  const content = (
    <>
      <ul class="report">
        {notes.map((note) => (
          <li>{`${note[0].toUpperCase()}${note.slice(1)}.`}</li>
        ))}
      </ul>
      <div class="actions">
        <Button class="primary" onClick={() => dialogs.close()}>
          OK
        </Button>
      </div>
    </>
  );
  dialogs.show({ title: 'Imported from an outline', content });
}

function importInWorker(request: Request, signal: AbortSignal): Promise<ImportedOutline> {
  const worker = new Worker(new URL('./outline-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ImportedOutline>((resolve, reject) => {
    signal.onabort = () => reject(signal.reason);
    // Only the worker's own error has a message.
    worker.onerror = ({ message }) =>
      reject(
        new InputError('', message ?? 'the importer could not be fetched; check the connection'),
      );
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      'refusal' in data ? reject(new InputError('', data.refusal)) : resolve(data);
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
