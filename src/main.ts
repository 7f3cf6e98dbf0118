import './ui/styles/index.css';
import { keepAddress } from './app/address.ts';
import { announceDrives } from './app/announcer.ts';
import { createApp } from './app/create-app.ts';
import { runDisplay } from './app/frame-loop.ts';
import { connectControls } from './app/keys.ts';
import { keepOffline } from './app/offline.ts';
import { restoreOwnTracks, watchForLinks } from './app/open-files.ts';
import { reportLimits } from './app/race-notices.ts';
import { startSound } from './app/sound.ts';
import { coachWhenWanted } from './app/tools.ts';
import { View } from './render/view.ts';
import { fillBar } from './ui/bar/bar.ts';
import { Hud } from './ui/hud/hud.ts';
import { required } from './ui/kit/dom.ts';
import { pauseWithoutGraphics } from './ui/kit/follow-size.ts';
import { challengeBanner, noGraphicsBanner, pauseBanner } from './ui/pause/pause-card.ts';
import { resultsCard } from './ui/results/card.ts';
import { createPanel } from './ui/tuning/panel.ts';

const canvas = required<HTMLCanvasElement>('#stage canvas');

function start(view: View): void {
  const app = createApp();
  const { game, notices } = app;
  keepAddress(app);
  connectControls(app);
  fillBar(required('#bar'), app, createPanel(required('#panel'), app));
  notices.element.append(challengeBanner(game));
  required('#stage').append(resultsCard(app), pauseBanner(app), notices.element);
  pauseWithoutGraphics(canvas, game.pause);
  reportLimits(app);
  runDisplay(app, view, new Hud(required('#hud'), required('#overlay'), app), canvas);
  startSound(app);
  coachWhenWanted(app);
  announceDrives(app);
  keepOffline(app);
  restoreOwnTracks(app);
  watchForLinks(app);
}

let view: View | undefined;
try {
  view = new View(canvas);
} catch {
  document.body.replaceChildren(noGraphicsBanner());
}
if (view) start(view);
