// The smaller games' grounds are all but empty, so each has a drawing in place of a map.

import type { JSX } from 'preact';

/** The colour round it, and its shapes on a sheet of 100 by 60. */
const DRAWINGS: Record<string, [ground: string, shapes: JSX.Element]> = {
  newtona: [
    '#171a45',
    <>
      <rect
        x="18"
        y="15"
        width="64"
        height="34"
        rx="17"
        fill="none"
        stroke="#43d9f0"
        stroke-width="7"
        opacity="0.6"
      />
      <path
        d="M8 30h.1M90 8h.1M94 44h.1M48 32h.1M12 54h.1M70 4h.1"
        stroke="#fff"
        stroke-width="2"
        stroke-linecap="round"
      />
      <path d="M48 44l15 5-15 5 3-5z" fill="#fff" />
      <path d="M49 47l-11 2 11 2z" fill="#ff8224" />
    </>,
  ],
  bumper: [
    '#7b3fc4',
    <>
      <rect
        x="14"
        y="5"
        width="72"
        height="50"
        rx="8"
        fill="#2d2350"
        stroke="#ff7fbf"
        stroke-width="3"
        stroke-dasharray="5 3"
      />
      <path
        d="M62 16h.1M74 24h.1M28 44h.1M68 44h.1"
        stroke="#ffc933"
        stroke-width="7"
        stroke-linecap="round"
      />
      <rect
        x="30"
        y="24"
        width="18"
        height="12"
        rx="6"
        fill="#e8262b"
        stroke="#fff"
        stroke-width="2"
      />
      <rect
        x="49"
        y="25"
        width="12"
        height="18"
        rx="6"
        fill="#2678f0"
        stroke="#fff"
        stroke-width="2"
      />
    </>,
  ],
  lanes: [
    '#86bd4a',
    <>
      <path d="M26 0h48v60H26z" fill="#4b4a55" />
      <path d="M42 0v60M58 0v60" stroke="#fff" stroke-dasharray="6 5" />
      <rect x="45.5" y="40" width="9" height="15" rx="3" fill="#e8262b" />
      <rect x="61.5" y="14" width="9" height="22" rx="2" fill="#f4f1ea" />
      <rect x="45.5" y="4" width="9" height="15" rx="3" fill="#ffc21f" />
      <rect x="29.5" y="24" width="9" height="15" rx="3" fill="#2678f0" />
    </>,
  ],
};

export function GamePicture({ game }: { game: string }): JSX.Element {
  const [background, shapes] = DRAWINGS[game];
  return (
    <svg class="picture" viewBox="0 0 100 60" style={{ background }} aria-hidden="true">
      {shapes}
    </svg>
  );
}
