import { finishedTrack } from '../../authoring/own-track.ts';
import { exportTiled } from '../../authoring/tiled/export.ts';
import { isObject } from '../../formats/schema.ts';
import { type Draft, trackToJson } from '../../formats/track-file.ts';
import { Button } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/download.ts';
import { TrackMap } from '../kit/track-identity.tsx';
import { addressOf, LinkBox } from './link-box.tsx';

/** One rect or point to a line, so that the file is easy to read and to compare. */
function fileText(value: unknown, indent = ''): string {
  const isList = (each: unknown): each is unknown[] => Array.isArray(each) && each.length > 0;
  const inner = `${indent}  `;
  if (isList(value))
    return `[\n${value.map((item) => inner + fileText(item, inner)).join(',\n')}\n${indent}]`;
  if (!isObject(value) || !Object.values(value).some(Array.isArray)) return JSON.stringify(value);
  const lines = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => `${inner}"${key}": ${fileText(field, inner)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

export function shareTrackCard(draft: Draft): Dialog {
  const save = (): void =>
    download(`${draft.name}.track.json`, `${fileText(trackToJson(draft))}\n`);
  const saveTiled = (): void =>
    download(`${draft.name}.tmj`, JSON.stringify(exportTiled(draft), null, 1));
  return {
    title: 'Share this track',
    content: (
      <>
        <TrackMap track={draft} />
        <p>
          {draft.name}
          {!finishedTrack(draft) && '. It is unfinished: it cannot be lapped yet.'}
        </p>
        <LinkBox address={addressOf({ kind: 'track', data: trackToJson(draft) })} save={save}>
          <Button onClick={saveTiled}>Save for Tiled</Button>
        </LinkBox>
      </>
    ),
  };
}
