import { type Imported, importTiled } from '../authoring/tiled/import.ts';
import type { LayerRoles } from '../authoring/tiled/roles.ts';
import type { Draft } from '../formats/track-file.ts';
import { collections } from '../storage/collections.ts';
import { hasNews, ImportCard } from '../ui/tiled/import-card.tsx';
import { type EditingParts, keepAndEdit } from './editing.tsx';
import { loadOwnTracks } from './own-tracks.ts';

/** A map opens in the editor, with an account of what did not carry over. */
export async function openTiled(app: EditingParts, text: string, fileName: string): Promise<void> {
  const { tracks } = collections;
  const name = fileName.replace(/\.\w+$/, '');
  const importWith = (layers?: LayerRoles): Imported => importTiled(text, { name, layers });
  const first = importWith();
  await loadOwnTracks(app);
  const wasKept = tracks.twinOf(first.draft);
  await keepAndEdit(app, first.draft);
  if (!hasNews(first)) return;
  const done = async (draft?: Draft): Promise<void> => {
    app.dialogs.close();
    if (!draft) return;
    // The second try takes the place of the first, but never of a track that the user had before.
    const firstTry = !wasKept && tracks.twinOf(first.draft);
    if (firstTry) await tracks.remove(firstTry.id);
    await keepAndEdit(app, draft);
  };
  const content = <ImportCard first={first} importWith={importWith} done={done} />;
  app.dialogs.show({ title: 'Imported from Tiled', content });
}
