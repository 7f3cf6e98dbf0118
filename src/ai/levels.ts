export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type LevelName = (typeof LEVELS)[number];

/** A name, or a pace: a share of the hard driver's speed, so that a lap takes about 1/pace as long. */
export type Level = LevelName | number;

export const SLOWEST_PACE = 0.4;
export const PACES: Record<LevelName, number> = { easy: 0.67, medium: 0.84, hard: 1 };

export function paceOf(level: Level): number {
  return typeof level === 'number' ? level : PACES[level];
}

/** A name, or a pace from the slowest to 1, as it is typed. */
export function parseLevel(text: string): Level | undefined {
  const pace = Number(text);
  return pace >= SLOWEST_PACE && pace <= 1 ? pace : LEVELS.find((name) => name === text);
}
