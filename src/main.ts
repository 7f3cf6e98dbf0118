import './ui/styles/index.css';
import { h, render } from 'preact';
import { keepAddress } from './app/address.ts';
import { announceRaces } from './app/announcer.ts';
import { createApp } from './app/create-app.ts';
import { connectDevices } from './app/devices.ts';
import { followEntries } from './app/entries.ts';
import { runFrameLoop } from './app/frame-loop.ts';
import { connectKeys } from './app/keys.ts';
import { keepOffline } from './app/offline.ts';
import { followAddress, watchForFiles, watchForOwnTracks } from './app/open-files.ts';
import { showPage } from './app/page.tsx';
import { reportLimits } from './app/race-notices.ts';
import { keepPlace, resumePlace, welcomeBack } from './app/resuming.ts';
import { startSound } from './app/sound.ts';
import { View } from './render/view.ts';
import { required } from './ui/kit/dom.ts';
import { NoGraphicsCard } from './ui/pause/pause-card.tsx';

const canvas = required<HTMLCanvasElement>('#stage canvas');

function start(view: View): void {
  resumePlace();
  const app = createApp();
  keepAddress(app);
  keepPlace(app);
  connectKeys(app);
  connectDevices(app);
  showPage(app);
  reportLimits(app);
  runFrameLoop(app, view, canvas);
  startSound(app);
  announceRaces(app);
  keepOffline(app);
  watchForFiles(app);
  watchForOwnTracks(app);
  // This reads the address first, since following it rewrites it.
  followEntries(app);
  followAddress(app);
  welcomeBack(app);
}

let view: View | undefined;
try {
  view = new View(canvas);
} catch {
  document.body.replaceChildren();
  render(h(NoGraphicsCard, {}), document.body);
}
if (view) start(view);
