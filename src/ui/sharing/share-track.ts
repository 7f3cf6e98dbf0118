import type { App } from '../../app/app.ts';
import { finishedTrack } from '../../authoring/own-track.ts';
import { exportTiled } from '../../authoring/tiled/export.ts';
import { type Draft, trackToJson } from '../../formats/track-file.ts';
import { showDialog } from '../kit/dialog.ts';
import { button, h } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import { drawTrackMap } from '../kit/track-map.ts';
import { linkBox } from './sharing.ts';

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

export function shareTrack(app: App, draft: Draft): void {
  const save = (): void => download(`${draft.name}.track.json`, trackText(draft));
  const saveTiled = (): void =>
    download(`${draft.name}.tmj`, JSON.stringify(exportTiled(draft), null, 1));
  showDialog(
    app,
    'Share this track',
    h('div', { class: 'plan' }, drawTrackMap(draft)),
    h('p', {}, draft.name, !finishedTrack(draft) && '. It is unfinished: it cannot be lapped yet.'),
    ...linkBox(
      { kind: 'track', data: trackToJson(draft) },
      save,
      button('Save for Tiled', saveTiled),
    ),
  );
}
