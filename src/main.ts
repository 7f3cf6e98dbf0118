import './ui/styles/index.css';
import { Pad } from './input/pad.ts';
import { MODES } from './modes/index.ts';
import { Game } from './play/game.ts';
import { Settings } from './storage/settings.ts';
import { noGraphicsBanner, pauseBanner } from './ui/banners.ts';
import { connectControls } from './ui/controls.ts';
import { runDisplay } from './ui/display.ts';
import { required } from './ui/dom.ts';
import { Hud } from './ui/hud/hud.ts';
import { presentation } from './ui/modes/grip.ts';
import { Notices } from './ui/notices.ts';
import { fileOpener } from './ui/open-files.ts';
import { createPanel } from './ui/panel.ts';
import { keepPreferences, loadPreferences } from './ui/preferences.ts';
import { pauseWithoutGraphics } from './ui/screen.ts';
import { View } from './view/view.ts';

const stage = required('#stage');
const canvas = required<HTMLCanvasElement>('#stage canvas');

function start(view: View): void {
  const notices = new Notices();
  const settings = new Settings((problem) => notices.warn(problem));
  const { track, tuning, camera } = loadPreferences(MODES[0], settings, notices);
  const pad = new Pad();
  const game = new Game(MODES[0], track, tuning, () => pad.readHeld());
  const hud = new Hud(required('#hud'), required('#overlay'), game, camera);
  keepPreferences(game, camera, settings);
  connectControls(game, [pad], camera);
  pauseWithoutGraphics(canvas, game.pause);
  required('#bar').append(createPanel(required('#panel'), game, camera), fileOpener(game, notices));
  stage.append(pauseBanner(game), notices.element);
  runDisplay({ game, view, hud, canvas, camera, presentation });
}

let view: View | undefined;
try {
  view = new View(canvas);
} catch {
  document.body.replaceChildren(noGraphicsBanner());
}
if (view) start(view);
