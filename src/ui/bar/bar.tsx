import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../kit/controls.tsx';
import { Icon } from '../kit/icon.tsx';

export interface Tool {
  label: string;
  use(): void;
  isOpen?: boolean;
  /** The key that does the same. */
  cap?: string;
}

interface BarProps {
  /** The ways to play. An icon takes the place of a long name where the bar is narrowest. */
  ways: (Tool & { isOn: boolean; shortLabel?: string; icon?: string; note?: string })[];
  panel: Tool;
  /** In the menu where the bar is narrow. */
  fullScreen: Tool | undefined;
  /** In the menu. */
  tools: Tool[];
  onMenu(isOpen: boolean): void;
}

const ICONS = {
  panel: 'M4 7h8m4 0h4M4 17h4m4 0h8M14 4v6M10 14v6',
  fullScreen: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  menu: 'M4 6h16M4 12h16M4 18h16',
};

export function Bar({ ways, panel, fullScreen, tools, onMenu }: BarProps): JSX.Element {
  const menu = useRef<HTMLElement>(null);
  const inMenu = ({ label, use, isOpen }: Tool, className = ''): JSX.Element => {
    const pick = (): void => {
      menu.current?.hidePopover();
      use();
    };
    return (
      <Button class={`quiet ${className}`} aria-expanded={isOpen} onClick={pick}>
        {label}
      </Button>
    );
  };
  return (
    <>
      <h1>Slipline</h1>
      {ways.map(({ label, shortLabel, icon, note, use, isOn }) => (
        <Button class="way" aria-label={label} aria-current={isOn} onClick={use}>
          {icon && <Icon path={icon} />}
          <span class="in-wide">{label}</span>
          <span class="in-narrow">{shortLabel ?? label}</span>
          {note && <small>{note}</small>}
        </Button>
      ))}
      <span class="spacer" />
      <Button
        class="quiet"
        aria-label={panel.label}
        aria-expanded={panel.isOpen}
        data-cap={panel.cap}
        onClick={panel.use}
      >
        <Icon path={ICONS.panel} />
        <span class="in-wide">{panel.label}</span>
      </Button>
      {fullScreen && (
        <Button
          class="quiet in-wide"
          aria-label={fullScreen.label}
          title={fullScreen.label}
          data-cap={fullScreen.cap}
          onClick={fullScreen.use}
        >
          <Icon path={ICONS.fullScreen} />
        </Button>
      )}
      <Button class="quiet" aria-label="Menu" popovertarget="menu">
        <Icon path={ICONS.menu} />
        <span class="in-wide">Menu</span>
      </Button>
      <nav
        id="menu"
        ref={menu}
        popover="auto"
        aria-label="Menu"
        onBeforeToggle={({ newState }) => onMenu(newState === 'open')}
      >
        {tools.map((tool) => inMenu(tool))}
        {fullScreen && inMenu(fullScreen, 'in-narrow')}
      </nav>
    </>
  );
}
