export { editCurrent, resumeOwnTrack, showTracks } from './editing.ts';
export { openTiled, openTrack } from './incoming.ts';
export { driveOwnTrack } from './own-tracks.ts';
