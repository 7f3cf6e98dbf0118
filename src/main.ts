import './ui/styles/index.css';
import { h, render } from 'preact';
import { keepAddress } from './app/address.ts';
import { announceRaces } from './app/announcer.ts';
import { createApp } from './app/create-app.ts';
import { connectDevices } from './app/devices.ts';
import { runFrameLoop } from './app/frame-loop.ts';
import { connectKeys } from './app/keys.ts';
import { keepOffline } from './app/offline.ts';
import { followAddress, watchForFiles, watchForOwnTracks } from './app/open-files.ts';
import { showPage } from './app/page.tsx';
import { reportLimits } from './app/race-notices.ts';
import { startSound } from './app/sound.ts';
import { View } from './render/view.ts';
import { required } from './ui/kit/dom.ts';
import { NoGraphicsCard } from './ui/pause/pause-card.tsx';

const canvas = required<HTMLCanvasElement>('#stage canvas');

function start(view: View): void {
  const app = createApp();
  keepAddress(app);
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
  followAddress(app);
}

let view: View | undefined;
try {
  view = new View(canvas);
} catch {
  document.body.replaceChildren();
  render(h(NoGraphicsCard, {}), document.body);
}
if (view) start(view);
