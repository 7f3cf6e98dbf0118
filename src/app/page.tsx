// What is on the page, for each screen.

import { effect, signal } from '@preact/signals';
import { type ComponentChild, type JSX, render } from 'preact';
import { keyName, pauseHint } from '../ui/hud/hints.ts';
import { Button, setter } from '../ui/kit/controls.tsx';
import { DialogLayer, NoticeList } from '../ui/kit/dialogs.tsx';
import { required } from '../ui/kit/dom.ts';
import type { Answer } from '../ui/kit/notices.tsx';
import { PauseCard } from '../ui/pause/pause-card.tsx';
import { GhostGains } from '../ui/replay/ghost-gains.tsx';
import { ResultCard } from '../ui/results/result-card.tsx';
import { summaryOf } from '../ui/results/summary.ts';
import type { TouchControls } from '../ui/touch/touch-controls.tsx';
import { createPanel } from '../ui/tuning/panel.ts';
import type { App, Parts } from './app.ts';
import { savePicture, swapCamera } from './commands.ts';
import type { PageFixture } from './fixtures.ts';
import { copyLink, drives } from './on-demand.ts';
import { onwardFrom } from './onward.ts';
import { TopBar } from './top-bar.tsx';

const touchControls = signal<typeof TouchControls | undefined>();

function confirmNewCup({ race, dialogs }: Parts<'race' | 'dialogs'>): void {
  const begin = (): void => {
    dialogs.close();
    race.newCup();
  };
  const content = (
    <div class="actions">
      <Button class="primary" onClick={() => dialogs.close()}>
        Keep this cup
      </Button>
      <Button onClick={begin}>Drop its points</Button>
    </div>
  );
  dialogs.show({ title: 'Start a new cup?', content });
}

function pauseAnswers(app: Parts<'race' | 'screens' | 'dialogs' | 'frameHooks'>): Answer[] {
  const { race, screens } = app;
  const session = race.session.value;
  const racing = session.players.filter(({ car }) => session.ending.isRacing(car));
  const retire = (): void => {
    for (const { car } of racing) session.retire(car);
    screens.resume();
  };
  const { home, others = [] }: Partial<PageFixture> = race.fixture.value ?? {};
  const canRetire =
    session.hasStarted &&
    racing.length > 0 &&
    session.world.laps > 0 &&
    (session.names.length > 1 || !session.canPause);
  const halting = [
    { label: 'One tick', act: () => screens.stepOnce() },
    { label: 'Restart', act: () => race.restart() },
  ];
  return [
    { label: 'Resume', act: () => screens.resume() },
    ...(session.canPause ? halting : []),
    ...(canRetire ? [{ label: 'Retire', act: retire }] : []),
    ...(race.cupSoFar.value?.length ? [{ label: 'New cup', act: () => confirmNewCup(app) }] : []),
    ...(home ? [home] : []),
    ...others,
    ...(session.canPause ? [{ label: 'Save picture', act: () => savePicture(app) }] : []),
  ];
}

function CurrentScreen({ app }: { app: App }): JSX.Element | null {
  const { race, screens, devices } = app;
  const [screen, session, presentation] = [
    screens.current.value,
    race.session.value,
    app.presentation.value,
  ];
  const fixture: PageFixture | undefined = race.fixture.value;
  const Touch = devices.inUse.value === 'touch' ? touchControls.value : undefined;
  switch (screen.name) {
    case 'race':
      return Touch && presentation ? (
        <Touch
          key={presentation}
          pad={session.players[0] && devices.seats[0].pad}
          canPause={session.canPause}
          presentation={presentation}
          hasHandbrake={race.vehicle.value.chassis !== undefined}
          pause={() => screens.togglePause()}
          restart={() => race.restart()}
          swapCamera={() => swapCamera(app)}
        />
      ) : null;
    case 'pause':
      return (
        <PauseCard
          briefing={fixture}
          hint={pauseHint(devices, screen.reason)}
          answers={pauseAnswers(app)}
          isAside={screen.reason === 'stepping'}
          isLive={!session.canPause}
        />
      );
    case 'no graphics':
      return (
        <PauseCard
          hint={`The browser took the graphics away.${session.canPause ? ' The game carries on when they are back.' : ''}`}
          isLive={!session.canPause}
          answers={[]}
          isAside={false}
        />
      );
    case 'result':
      return (
        <ResultCard
          key={session}
          session={session}
          summary={summaryOf(session, race.challenger.value, presentation?.outcome?.(session))}
          hasTable={session.names.length > 1 && !presentation?.outcome}
          medals={race.medals}
          cupSoFar={race.cupSoFar.value}
          extra={onwardFrom(app)}
          gains={<GhostGains ghostRace={race.ghostRace} session={session} />}
          againCap={devices.inUse.value === 'keyboard' ? keyName(devices, 'restart') : undefined}
          playOn={() => race.restart()}
          watch={async () => (await drives()).watchLatest(app)}
          share={() => (fixture?.share ? fixture.share(session) : copyLink(app))}
        />
      );
    case 'replay':
      return <>{screen.content}</>;
    case 'editor':
      return null;
  }
}

function FixtureSigns({ race }: Parts<'race'>): ComponentChild {
  const fixture: PageFixture | undefined = race.fixture.value;
  return fixture?.signs;
}

/** With whose ghost and car the player has, and the way back. */
function StageNotices({
  race,
  screens,
  dialogs,
}: Parts<'race' | 'screens' | 'dialogs'>): JSX.Element | null {
  const challenger = screens.replay.value ? undefined : race.challenger.value;
  return screens.name.value === 'editor' ? null : (
    <NoticeList dialogs={dialogs}>
      {challenger && (
        <div class="notice" data-hud="challenge">
          <span>{`Out to beat ${challenger.name}${race.garage.isBorrowed.value ? ', in a borrowed setup' : ''}.`}</span>
          <Button onClick={() => race.endChallenge()}>Leave</Button>
        </div>
      )}
    </NoticeList>
  );
}

function OverPage({ screens, dialogs }: Parts<'screens' | 'dialogs'>): JSX.Element {
  const screen = screens.current.value;
  return (
    <>
      {screen.name === 'editor' && screen.content}
      <DialogLayer dialogs={dialogs} />
    </>
  );
}

export function showPage(app: App): void {
  const { race, settings, history } = app;
  const isBenchOpen = signal(false);
  const askEngineer = async (): Promise<void> =>
    (await import('./bench.tsx')).askEngineer(app, isBenchOpen);
  createPanel(required('#panel'), app.isPanelOpen, { race, settings }, history, askEngineer);
  render(<TopBar {...{ app, isBenchOpen }} />, required('#bar'));
  render(
    [<FixtureSigns {...app} />, <CurrentScreen app={app} />, <StageNotices {...app} />],
    required('#screen'),
  );
  render(<OverPage {...app} />, required('#over-page'));

  // Each of these is fetched when it is first wanted.
  const once = (isWanted: () => boolean | undefined, start: () => void): void =>
    void effect(function () {
      if (!isWanted()) return;
      this.dispose();
      start();
    });
  once(
    () => app.devices.inUse.value === 'touch',
    async () =>
      setter(touchControls)((await import('../ui/touch/touch-controls.tsx')).TouchControls),
  );
  once(
    () => race.session.value.world.vehicles.some(({ chassis }) => chassis),
    async () => (await import('./tyre-offer.ts')).offerTyres(app),
  );
  once(
    // A first visit has no earlier record whose medal could be missing.
    () =>
      race.medals.targets.value !== undefined &&
      (!app.isFirstLap.value || app.screens.name.value === 'result'),
    async () => (await import('./progress.ts')).keepMedals(app),
  );
  once(
    () => isBenchOpen.value,
    async () => (await import('./bench.tsx')).followBench(app, isBenchOpen),
  );
  once(
    () => settings.showsLine.value || isBenchOpen.value || race.selection.value.play.hasMedals,
    async () => (await import('./coach.ts')).startCoach(app),
  );
}
