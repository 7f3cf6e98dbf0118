// A browser without a page: the real client and the real session, in real time.

import { WebSocket } from 'ws';
import { createDriver } from '../../src/ai/driver.ts';
import { createPlayer } from '../../src/ai/players/player.ts';
import { NOVICE, PRACTISED } from '../../src/ai/players/skills.ts';
import type { RoomClient, Visitor } from '../../src/net/room-client.ts';
import { connectToRoom } from '../../src/net/room-socket.ts';
import type { CommandSource } from '../../src/race/controls.ts';
import type { RaceFeed } from '../../src/race/online/feed.ts';
import { OnlineSession } from '../../src/race/online/online-session.ts';

/** Milliseconds. */
const FRAME = 1000 / 60;

/** Two models of a person at a keyboard, and a driver that steers finely, as a gamepad does. */
export const HANDS = {
  novice: (seed: number): CommandSource => createPlayer(NOVICE, seed),
  practised: (seed: number): CommandSource => createPlayer(PRACTISED, seed),
  analogue: (seed: number): CommandSource => createDriver('medium', seed),
};

/** Calls `frame` 60 times a second, with the seconds since the last and the frames that were missed. */
export function everyFrame(frame: (seconds: number, missed: number) => void): () => void {
  let last = performance.now();
  let due = last + FRAME;
  let timer = setTimeout(run, FRAME);
  function run(): void {
    const now = performance.now();
    const missed = Math.max(0, Math.floor((now - due) / FRAME));
    const seconds = (now - last) / 1000;
    last = now;
    due += (missed + 1) * FRAME;
    timer = setTimeout(run, Math.ceil(due - now));
    frame(seconds, missed);
  }
  return () => clearTimeout(timer);
}

export class RoomPlayer {
  readonly client: RoomClient;
  /** Of the race that is on, or else the last. */
  session: OnlineSession | undefined;
  /** Over all its connections. */
  readonly messages = { up: 0, down: 0 };
  /** In races. A frame is missed when the next is already due. */
  readonly frames = { run: 0, missed: 0 };
  private readonly stopFrames = everyFrame((seconds, missed) => this.frame(seconds, missed));

  /** `play` is given each race, and returns who drives in it. `watch` is then given its session. */
  constructor(
    address: string,
    visitor: Visitor,
    private readonly play: (feed: RaceFeed) => CommandSource,
    private readonly watch: (session: OnlineSession) => void = () => {},
  ) {
    const { messages } = this;
    class CountingSocket extends WebSocket {
      constructor(url: string) {
        super(url);
        this.on('message', () => messages.down++);
        // The server's ping is answered without a call of `send`.
        this.on('ping', () => {
          messages.down++;
          messages.up++;
        });
        // partysocket stops listening to a socket that it gives up, and ws throws an error that nobody hears.
        this.on('error', () => {});
      }

      override send(text: string): void {
        messages.up++;
        super.send(text);
      }
    }
    this.client = connectToRoom(address, visitor, CountingSocket);
  }

  leave(): void {
    this.stopFrames();
    this.client.leave();
  }

  private frame(seconds: number, missed: number): void {
    const feed = this.client.race.peek();
    if (!feed) return;
    if (this.session?.feed !== feed) {
      this.session = new OnlineSession(feed, this.client, this.play(feed), () => {});
      this.watch(this.session);
    }
    this.session.advance(seconds, () => {});
    if (!this.session.hasStarted || this.session.isOver) return;
    this.frames.run++;
    this.frames.missed += missed;
  }
}
