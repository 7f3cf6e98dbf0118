import { LIMITS } from '../../formats/limits.ts';
import type { Member, MessageOf } from '../../formats/room-messages.ts';
import type { RoomRules } from '../../formats/room-parts.ts';
import { isStage, type Track } from '../../sim/track.ts';

export const SETUP_NAMES: Record<RoomRules['setup'], string> = {
  open: 'Any car',
  car: 'Host’s car',
  fixed: 'Host’s car and setup',
};

/** The rules as they will be raced: a stage has no laps, and players take rivals' places. */
export function describeRules(
  rules: RoomRules,
  players: number,
  track: Track | undefined,
): string[] {
  const rivals = Math.min(rules.rivals, LIMITS.cars - players);
  const plural = (count: number, thing: string): string =>
    `${count} ${thing}${count === 1 ? '' : 's'}`;
  return [
    track && isStage(track) ? 'One run' : plural(rules.laps, 'lap'),
    SETUP_NAMES[rules.setup],
    rules.hasContact ? 'Contact on' : 'Contact off',
    rivals > 0 ? plural(rivals, `${rules.level} rival`) : 'No rivals',
  ];
}

/** Those who hold up the start. */
export function awaited({ members }: MessageOf<'room'>): Member[] {
  return members.filter(({ isReady, isConnected }) => isConnected && !isReady);
}

export const YOUR_TURN = 'Everyone is waiting for you.';

/** What the room is waiting for. */
export function describeWait(room: MessageOf<'room'>, me: Member): string {
  if (room.phase === 'racing') return 'A race is on.';
  const others = awaited(room).filter(({ id }) => id !== me.id);
  if (room.phase === 'loading' || awaited(room).length === 0) return 'The race is about to start…';
  if (room.members.filter(({ isConnected }) => isConnected).length === 1)
    return 'Invite friends, or race on your own.';
  if (others.length === 0) return YOUR_TURN;
  if (!me.isReady) return 'The race starts when everyone is ready.';
  // The marks keep a name that runs from right to left from turning the sentence round.
  return `Waiting for ${others.length === 1 ? `\u2068${others[0].name}\u2069` : `${others.length} players`}.`;
}
