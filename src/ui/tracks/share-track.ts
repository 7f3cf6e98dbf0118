import { exportTiled } from '../../formats/tiled/export.ts';
import { type Draft, trackToJson } from '../../formats/track-file.ts';
import { finishedTrack } from '../../making/own-track.ts';
import type { App } from '../app.ts';
import { button, h } from '../dom.ts';
import { showDialog } from '../library/dialog.ts';
import { download } from '../library/download.ts';
import { linkBox } from '../library/sharing.ts';
import { drawPlan } from '../plan.ts';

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
    h('div', { class: 'plan' }, drawPlan(draft)),
    h('p', {}, draft.name, !finishedTrack(draft) && '. It is unfinished: it cannot be lapped yet.'),
    ...linkBox(
      { kind: 'track', data: trackToJson(draft) },
      save,
      button('Save for Tiled', saveTiled),
    ),
  );
}
