import type { KeyMap } from './bindings.ts';
import { isOwnedByFocus } from './focus.ts';
import type { Pad } from './pad.ts';

export interface KeyboardTargets {
  pads: readonly Pad[];
  /** False while something else has the keyboard. */
  isListening(): boolean;
  /** The keys of each pad that is in use. */
  keyMaps(): readonly KeyMap[];
  /** What a key does other than drive, if anything. */
  shortcut(code: string): (() => void) | undefined;
  /** Whether holding the key does its job over and over. */
  repeats(code: string): boolean;
  /** Any of the game's keys went down. */
  onUse(): void;
  /** A driving key went down; called before the pad hears of it. */
  onDrivingKey(): void;
}

/** Listens in the capture phase, since lil-gui stops key events from bubbling. */
export function listenToKeyboard(targets: KeyboardTargets): void {
  const { pads } = targets;
  /** Driving keys that are down. A held handbrake must not press a button that then takes the focus. */
  const driving = new Set<string>();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!event.repeat) driving.delete(event.code);
    if (driving.has(event.code)) event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || isOwnedByFocus(event)) return;
    if (!targets.isListening()) return;
    const shortcut = targets.shortcut(event.code);
    const keyMaps = targets.keyMaps();
    if (!shortcut && !keyMaps.some((keys) => keys[event.code])) return;
    event.preventDefault();
    if (!event.repeat) targets.onUse();
    if (shortcut) {
      if (!event.repeat || targets.repeats(event.code)) shortcut();
      return;
    }
    if (!event.repeat) targets.onDrivingKey();
    driving.add(event.code);
    // A repeat is of a key that went down while something else had the keys, and is still held.
    const take = event.repeat ? 'hold' : 'press';
    keyMaps.forEach((keys, player) => {
      for (const control of keys[event.code] ?? []) pads[player][take](control, event.code);
    });
  };

  const onKeyUp = (event: KeyboardEvent): void => {
    if (driving.delete(event.code)) event.preventDefault();
    for (const pad of pads) {
      // macOS reports no other key's release while Command is down.
      if (event.key === 'Meta') pad.clear();
      else pad.release(event.code);
    }
  };

  addEventListener('keydown', onKeyDown, { capture: true });
  addEventListener('keyup', onKeyUp, { capture: true });
}
