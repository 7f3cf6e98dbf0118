import type { CareerEvent, EventKind } from '../../race/career/series.ts';

export interface Kind {
  name: string;
  /** The path of its icon. */
  icon: string;
}

export const LOCK = 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4';

const LESSON: Kind = { name: 'Lesson', icon: 'M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5' };
const KINDS: Record<EventKind, Kind> = {
  trial: { name: 'Time trial', icon: 'M12 22a8 8 0 1 0 0-16 8 8 0 0 0 0 16zM12 10v4l3 2M9 2h6' },
  drift: { name: 'Drift run', icon: 'M4 21c0-10 9-6 9-18M11 21c0-8 9-5 9-18' },
  race: { name: 'Race', icon: 'M5 22V3h15l-3 5 3 5H5' },
  elimination: {
    name: 'Elimination',
    icon: 'M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9 9l6 6M15 9l-6 6',
  },
  cup: {
    name: 'Cup',
    icon: 'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3v2a4 4 0 0 0 4 4M17 5h4v2a4 4 0 0 1-4 4M12 14v7M8 21h8',
  },
  game: { name: 'Side game', icon: 'M12 3l3 6 6 1-4.5 4.5 1 6.5-5.5-3-5.5 3 1-6.5L3 10l6-1z' },
};

export function kindOf({ isLesson, kind }: CareerEvent): Kind {
  return isLesson ? LESSON : KINDS[kind];
}
