import { computed, signal, untracked } from '@preact/signals-core';
import type { RoomRules } from '../../formats/room-parts.ts';
import type { RoomRequest } from '../../formats/room-requests.ts';
import type { RoomClient } from '../../net/room-client.ts';
import { sharePaints } from '../../race/paints.ts';
import type { Wishes } from './wishes.ts';

/** Milliseconds without a change, such as a slider's next step, before the room is told. */
export const SETTLING_MS = 250;

/** Tells the room what is chosen in the lobby, once the choosing has settled. */
export class LobbyLink {
  /** The host sees their own changes at once. */
  readonly rules = computed(() => this.draft.value ?? this.client.room.value?.rules);
  private readonly draft = signal<RoomRules | undefined>();
  private areRulesUnsent = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly stops: (() => void)[];

  constructor(
    readonly client: RoomClient,
    readonly wishes: Wishes,
  ) {
    this.stops = [
      client.track.subscribe((track) => {
        wishes.track.value = track;
        // The race may start at any moment, and needs the tyres for this track.
        this.flush();
      }),
      wishes.choices.subscribe(() => this.flushSoon()),
      client.room.subscribe(() => this.yieldPaint()),
      // What was changed with no connection was never sent, and another host may change the rest.
      computed(() => client.isHost.value && client.isConnected.value).subscribe(() => {
        this.draft.value = undefined;
      }),
    ];
  }

  isTaken(paint: number): boolean {
    const { room, me } = this.client;
    return room.value?.members.some((each) => each !== me.value && each.paint === paint) === true;
  }

  changeRules(changes: Partial<RoomRules>): void {
    this.draft.value = { ...(this.rules.peek() as RoomRules), ...changes };
    this.areRulesUnsent = true;
    this.flushSoon();
  }

  /** After whatever is waiting, since it may start the race. */
  send(request: RoomRequest): void {
    this.flush();
    this.client.send(request);
  }

  close(): void {
    clearTimeout(this.timer);
    for (const stop of this.stops) stop();
  }

  /** No two cars race in one paint, so whoever came later takes a spare one now, and knows their car. */
  private yieldPaint(): void {
    const { client, wishes } = this;
    const members = client.room.value?.members ?? [];
    const place = members.findIndex(({ id }) => id === client.me.value?.id);
    const paints = members.map(({ paint }) => paint);
    if (paints[place] !== wishes.paint.value) return;
    const paint = sharePaints(paints, paints.length)[place];
    if (paint === paints[place]) return;
    wishes.paint.value = paint;
    this.flush();
  }

  private flushSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), SETTLING_MS);
  }

  private flush(): void {
    const { client } = this;
    const [choices, rules] = untracked(
      () => [this.wishes.choices.value, this.draft.value] as const,
    );
    if (JSON.stringify(choices) !== JSON.stringify(client.choices.peek())) client.choose(choices);
    if (rules && this.areRulesUnsent) client.send({ type: 'rules', rules });
    this.areRulesUnsent = false;
  }
}
