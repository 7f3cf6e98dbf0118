import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MODES } from '../../games/modes.ts';
import { playsOf } from '../../race/plays.ts';
import type { Selection } from '../../race/selection.ts';
import { Button, Select } from '../kit/controls.tsx';

export interface Tool {
  label: string;
  use(): void;
  /** Also puts it in the bar itself, where the bar is wide enough. */
  promoted?: 'first' | 'second';
  isOpen?: boolean;
}

interface BarProps {
  selection: Selection;
  choose(changes: Partial<Selection>): void;
  tools: Tool[];
  /** Always in the bar, and not in the menu. */
  panel: Tool;
  onMenu(isOpen: boolean): void;
}

const GAMES = MODES.map((mode) => [mode.title, mode] as const);

function ToolButton({ label, use, promoted, isOpen }: Tool): JSX.Element {
  return (
    <Button
      class={promoted ? `quiet promoted-${promoted}` : 'quiet'}
      aria-expanded={isOpen}
      onClick={use}
    >
      {label}
    </Button>
  );
}

export function Bar({ selection, choose, tools, panel, onMenu }: BarProps): JSX.Element {
  const { mode, play, players } = selection;
  const plays = playsOf(mode);
  const menu = useRef<HTMLElement>(null);
  const fromMenu = (tool: Tool) => (): void => {
    menu.current?.hidePopover();
    tool.use();
  };
  return (
    <>
      <h1>Slipline</h1>
      <Select label="Game" options={GAMES} value={mode} choose={(mode) => choose({ mode })} />
      <div class="switch" role="group" aria-label="What to play" hidden={plays.length < 2}>
        {plays.map((each) => (
          <Button aria-pressed={each === play} onClick={() => choose({ play: each })}>
            {each.title}
          </Button>
        ))}
      </div>
      <div class="switch duo" hidden={mode.players < 2}>
        <Button aria-pressed={players > 1} onClick={() => choose({ players: players > 1 ? 1 : 2 })}>
          2 players
        </Button>
      </div>
      <span class="spacer" />
      {tools.map((tool) => tool.promoted && <ToolButton {...tool} />)}
      <ToolButton {...panel} />
      <Button class="quiet" popovertarget="menu">
        Menu
      </Button>
      <nav
        id="menu"
        ref={menu}
        popover="auto"
        aria-label="Menu"
        onBeforeToggle={({ newState }) => onMenu(newState === 'open')}
      >
        {tools.map((tool) => (
          <ToolButton {...tool} use={fromMenu(tool)} />
        ))}
      </nav>
    </>
  );
}
