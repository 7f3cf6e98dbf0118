import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Bar, type Tool } from '../ui/bar/bar.tsx';
import { fixedKeyName } from '../ui/hud/hints.ts';
import { setter } from '../ui/kit/controls.tsx';
import type { App } from './app.ts';
import { pickFile } from './commands.ts';
import { ENTRIES, openChooser } from './entries.ts';
import { isFullScreen, toggleFullScreen } from './full-screen.ts';
import { copyLink, drives, editing } from './on-demand.ts';
import { currentRoom } from './online-room.ts';

const TROPHY = 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5m10-5h4q0 5-4 5m-5 4v5m-4 0h8';

function toggle(label: string, isOpen: Signal<boolean>): Tool {
  return { label, isOpen: isOpen.value, use: () => setter(isOpen)(!isOpen.value) };
}

export function TopBar(props: { app: App; isBenchOpen: Signal<boolean> }): JSX.Element {
  const { app } = props;
  const { devices } = app;
  const showSettings = async (): Promise<void> => {
    const { settingsCard } = await import('../ui/settings/settings-card.tsx');
    app.dialogs.show(settingsCard(app.settings, devices));
  };
  const playing = currentRoom.value ? 'online' : app.race.fixture.value?.address.play;
  const way = (label: string, play: keyof typeof ENTRIES) => ({
    label,
    isOn: playing === play,
    use: () => app.race.leaveFor(() => ENTRIES[play](app, undefined)),
  });
  const fullScreen = {
    label: isFullScreen.value ? 'Leave full screen' : 'Full screen',
    cap: fixedKeyName(devices, 'fullScreen'),
    use: () => toggleFullScreen(app),
  };
  return (
    <Bar
      ways={[
        {
          label: 'Free play',
          shortLabel: 'Play',
          isOn: !playing,
          use: () => app.race.leaveFor(() => openChooser(app)),
        },
        way('Career', 'career'),
        way('Daily', 'daily'),
        { ...way('Challenges', 'challenge'), icon: TROPHY },
        {
          ...way('Online', 'online'),
          note: currentRoom.value && 'in room',
          use: () => ENTRIES.online(app, undefined),
        },
      ]}
      panel={{ ...toggle('Tuning', app.isPanelOpen), cap: fixedKeyName(devices, 'panel') }}
      fullScreen={document.fullscreenEnabled ? fullScreen : undefined}
      onMenu={setter(app.screens.isMenuOpen)}
      tools={[
        { label: 'Replay', use: async () => (await drives()).watchLatest(app) },
        { label: 'Copy link', use: () => copyLink(app) },
        { label: 'Records', use: async () => (await drives()).openRecords(app) },
        { label: 'Tracks', use: async () => (await editing()).showTracks(app) },
        toggle('Bench', props.isBenchOpen),
        { label: 'Track editor', use: async () => (await editing()).editCurrent(app) },
        { label: 'Open file', use: pickFile },
        { label: 'Settings', use: showSettings },
      ]}
    />
  );
}
