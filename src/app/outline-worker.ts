// Imports one outline, which may take seconds for a long recording.

import { type ImportedOutline, importOutline } from '../authoring/outlines/import.ts';
import { InputError } from '../formats/input-error.ts';

export type Request = Parameters<typeof importOutline>;
export type Reply = ImportedOutline | { refusal: string };

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  try {
    postMessage(importOutline(...data) satisfies Reply);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    postMessage({ refusal: error.message } satisfies Reply);
  }
});
