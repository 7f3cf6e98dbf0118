export { editCurrent, resumeOwnTrack, showTracks } from './editing.ts';
