import { finishedTrack } from '../../authoring/own-track.ts';
import { exportTiled } from '../../authoring/tiled/export.ts';
import { type Draft, trackToJson } from '../../formats/track-file.ts';
import { Button } from '../kit/controls.tsx';
import type { Dialog } from '../kit/dialogs.tsx';
import { download } from '../kit/download.ts';
import { TrackMap } from '../kit/track-identity.tsx';
import { addressOf, LinkBox } from './link-box.tsx';

/** One rect to a line, so that the file is easy to read and to compare. */
function trackText(draft: Draft): string {
  const lines = Object.entries(trackToJson(draft)).flatMap(([key, value]) => {
    const items =
      Array.isArray(value) && value.map((item) => `\n    ${JSON.stringify(item)}`).join(',');
    return value === undefined
      ? []
      : `  "${key}": ${items ? `[${items}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${lines.join(',\n')}\n}\n`;
}

export function shareTrackCard(draft: Draft): Dialog {
  const save = (): void => download(`${draft.name}.track.json`, trackText(draft));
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
