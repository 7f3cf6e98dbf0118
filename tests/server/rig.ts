// Rooms in virtual time, with real clients on lines that have no delay.

import { createDriver } from '../../src/ai/driver.ts';
import { CODE_LENGTH, SECRET_LENGTH } from '../../src/formats/room-code.ts';
import { RELEASE } from '../../src/formats/room-requests.ts';
import { grip } from '../../src/games/grip/rules/mode.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { OnlineSession } from '../../src/race/online/online-session.ts';
import { openLocalReferee } from '../../src/server/local-referee.ts';
import { Rooms } from '../../src/server/rooms.ts';
import { createGenerator, random } from '../../src/sim/random.ts';
import { stockTuning } from '../../src/sim/tuning.ts';

const STEP = 1000 / 30;

export const codeOf = (number) => `C${number}`.padEnd(CODE_LENGTH, 'X');
export const secretOf = (number) => `S${number}`.padEnd(SECRET_LENGTH, 'X');

export function choicesOf(name, others = {}) {
  const setups = grip.vehicles.map(({ id, parameters }) => [id, stockTuning(parameters)]);
  return { name, car: 'gt', paint: 0, setups: Object.fromEntries(setups), ...others };
}

export function helloOf(number, others = {}) {
  const visitor = { isCreating: true, secret: secretOf(number), choices: choicesOf(`P${number}`) };
  return { type: 'hello', release: RELEASE, ...visitor, ...others };
}

/** One connection, from the client's end. What the server sends arrives as the rig settles. */
class Wire {
  /** Parsed, but for ticks. */
  heard = [];
  isOpen = true;
  /** While it is, nothing is read and no ping is answered. */
  isDeaf = false;
  unread = [];
  onData = (_data) => {};
  onClose = () => {};

  constructor(rig, code, address) {
    this.rig = rig;
    const { unread } = this;
    const socket = {
      send: (data) => unread.push(data),
      ping: () => unread.push(() => this.connection.ponged()),
      pause() {},
      close: () => unread.push(() => this.cut()),
      terminate: () => this.hangUp(),
      get bufferedAmount() {
        return unread.reduce((sum, { length }) => sum + length, 0);
      },
    };
    this.connection = rig.rooms.connect(code, socket, address);
    rig.wires.add(this);
  }

  /** Text and bytes go as they are. */
  send(request) {
    const isRaw = typeof request === 'string' || request instanceof Uint8Array;
    if (this.isOpen) this.connection.received(isRaw ? request : JSON.stringify(request));
    this.rig.settle();
    return this;
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  last(type) {
    return this.heard.findLast((message) => message.type === type);
  }

  cut() {
    this.hangUp();
    this.connection.closed();
  }

  hangUp() {
    this.isOpen = false;
    this.unread.length = 0;
    this.rig.wires.delete(this);
    this.onClose();
  }

  deliver() {
    const data = this.unread.shift();
    if (typeof data === 'function') return data();
    this.heard.push(typeof data === 'string' ? JSON.parse(data) : data);
    this.onData(typeof data === 'string' ? data : data.slice().buffer);
  }
}

export class Rig {
  /** Milliseconds. */
  time = 1000;
  wires = new Set();
  /** Each is called before every step, with its seconds. */
  frames = new Set();
  visitors = 0;
  isSettling = false;

  /** The options are those of `Rooms`. A fault in the server fails the test, unless `onFault` is given. */
  constructor(options = {}) {
    const generator = createGenerator(1);
    this.rooms = new Rooms({
      now: () => this.time,
      random: () => random(generator),
      openIsolatedReferee: openLocalReferee,
      onFault: (error) => {
        throw error;
      },
      ...options,
    });
  }

  /** A bare connection, which has not said hello. */
  dial(code = codeOf(0), address = undefined) {
    const wire = new Wire(this, code, address);
    this.settle();
    return wire;
  }

  /** A `RoomClient`, with its `wire`, its `secret`, and `redial()` for after `wire.cut()`. */
  join(name, { code = codeOf(0), address, choices, ...given } = {}) {
    const secret = given.secret ?? secretOf(++this.visitors);
    const line = {
      send: (text) => client.wire.send(text),
      reconnect: () => client.redial(),
      close: () => client.wire.cut(),
      now: () => this.time,
    };
    const visitor = { isCreating: true, ...given, secret, choices: choicesOf(name, choices) };
    const client = new RoomClient(line, visitor);
    client.secret = secret;
    client.redial = () => {
      client.wire?.cut();
      client.wire = new Wire(this, code, address);
      client.wire.onData = (data) => client.received(data);
      client.wire.onClose = () => client.closed();
      client.opened();
    };
    client.redial();
    return client;
  }

  /** Delivers all that is on its way. */
  settle() {
    if (this.isSettling) return;
    this.isSettling = true;
    for (let isQuiet = false; !isQuiet; ) {
      isQuiet = true;
      for (const wire of this.wires)
        for (; !wire.isDeaf && wire.unread.length > 0; isQuiet = false) wire.deliver();
    }
    this.isSettling = false;
  }

  /** Longer steps get through a wait more cheaply, but a race keeps up only with 500 ms or less. */
  run(milliseconds, step = STEP) {
    for (let left = milliseconds; left > 1e-6; left -= step) {
      this.time += step;
      for (const frame of this.frames) frame(step / 1000);
      this.rooms.step();
      this.settle();
    }
  }

  until(isDone, step = STEP, most = 600_000) {
    for (const end = this.time + most; !isDone(); this.run(step, step))
      if (this.time > end) throw new Error(`still waiting for ${isDone}`);
  }
}

export const ready = (...clients) => {
  for (const client of clients) client.send({ type: 'ready', isReady: true });
};

export const setRules = (host, rules) =>
  host.send({ type: 'rules', rules: { ...host.room.value.rules, ...rules } });

/** One field of every member, as a client was last told. */
export const column = (client, field) => client.room.value.members.map((each) => each[field]);

/** A room of players who have heard of each other. The first is its host. */
export function gather(names, rig = new Rig(), given = {}) {
  const clients = names.map((name) => rig.join(name, given));
  rig.run(300);
  return [rig, ...clients];
}

/** Readies them, and returns the first one's feed of the race once that is announced. */
export function begin(rig, ...clients) {
  const last = clients[0].race.value;
  ready(...clients);
  rig.until(() => clients[0].race.value !== last, 100, 20_000);
  return clients[0].race.value;
}

/** A computer driver plays the client's race as a page would. It returns the session. */
export function drive(rig, client, level = 'hard') {
  const feed = client.race.value;
  const session = new OnlineSession(feed, client, createDriver(level, 1), () => {});
  const frame = (seconds) => {
    if (session.isOver || client.refusal.value) rig.frames.delete(frame);
    client.ping();
    session.advance(seconds, () => {});
  };
  rig.frames.add(frame);
  return session;
}
