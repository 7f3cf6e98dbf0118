import { InputError } from '../formats/input-error.ts';
import { type OwnTrack, trackOfDraft } from '../formats/own-track-file.ts';
import type { Draft } from '../formats/track-file.ts';
import type { Track } from '../sim/track.ts';
import { hasErrors } from './problems.ts';

const finished = new WeakMap<Draft, Track | undefined>();
const standIns = new WeakMap<OwnTrack, Track>();

/** The draft as a track, always the same object, unless it has an error of any kind. */
export function finishedTrack(draft: Draft): Track | undefined {
  if (!finished.has(draft)) {
    const track = hasErrors(draft) ? undefined : trackOfDraft(draft);
    finished.set(draft, track instanceof InputError ? undefined : track);
  }
  return finished.get(draft);
}

/** What driving one of the user's tracks gives: the draft if it is finished, or else its last good version. */
export function drivableOf(own: OwnTrack): Track | undefined {
  if (own.lastGood && !standIns.has(own)) standIns.set(own, { ...own.lastGood, name: own.name });
  return finishedTrack(own) ?? standIns.get(own);
}

/** A draft as it is stored: with the last good version for as long as it has an error. */
export function withLastGood(draft: Draft, lastGood: Track | undefined): OwnTrack {
  return { ...draft, lastGood: finishedTrack(draft) ? undefined : lastGood };
}
