import './ui/styles/index.css';
import { keepAddress } from './ui/address.ts';
import { announceDrives } from './ui/announcer.ts';
import { restoreOwnTracks, watchForLinks } from './ui/arrivals.ts';
import { challengeBanner, noGraphicsBanner, pauseBanner } from './ui/banners.ts';
import { fillBar } from './ui/bar.ts';
import { connectControls } from './ui/controls.ts';
import { createApp } from './ui/create-app.ts';
import { runDisplay } from './ui/display.ts';
import { required } from './ui/dom.ts';
import { reportLimits } from './ui/drive-notices.ts';
import { Hud } from './ui/hud/hud.ts';
import { keepOffline } from './ui/offline.ts';
import { createPanel } from './ui/panel.ts';
import { resultsCard } from './ui/results/card.ts';
import { pauseWithoutGraphics } from './ui/screen.ts';
import { startSound } from './ui/sound.ts';
import { coachWhenWanted } from './ui/tools.ts';
import { View } from './view/view.ts';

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
