// One race in virtual time: a referee, and browsers at the far ends of lines that delay and stall.

import { createDriver } from '../../src/ai/driver.ts';
import { createPlayer } from '../../src/ai/players/player.ts';
import { NOVICE, PRACTISED } from '../../src/ai/players/skills.ts';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { driveToJson, parseDrive } from '../../src/formats/drive-file.ts';
import { FIRST_RULES, vehicleNamed } from '../../src/formats/room-parts.ts';
import { requestSchema } from '../../src/formats/room-requests.ts';
import { parse } from '../../src/formats/schema.ts';
import { RoomClient } from '../../src/net/room-client.ts';
import { outAfter } from '../../src/race/absence.ts';
import { suitedStock } from '../../src/race/line-up.ts';
import { OnlineSession } from '../../src/race/online/online-session.ts';
import { planRace } from '../../src/race/online/plan.ts';
import { Referee } from '../../src/race/online/referee.ts';
import { Playback } from '../../src/race/playback.ts';
import { standingsOf } from '../../src/race/standings.ts';
import { hashOf } from '../../src/sim/hash.ts';
import { createGenerator, randomBetween } from '../../src/sim/random.ts';

const DRIVERS = {
  novice: (seed) => createPlayer(NOVICE, seed),
  practised: (seed) => createPlayer(PRACTISED, seed),
  analogue: (seed) => createDriver('medium', seed),
};

/** Milliseconds. */
const STARTS_AT = 4500;
const SERVER_STEP = 33;

/** One direction of a connection. */
class Wire {
  queue = [];
  stalledUntil = 0;

  constructor(readonly delay) {}

  put(now, data) {
    this.queue.push({ at: now + this.delay(), data });
  }

  *arrivals(now) {
    while (now >= this.stalledUntil && this.queue[0]?.at <= now) yield this.queue.shift().data;
  }
}

class Browser {
  /** Race events, and the world's events as they were shown. */
  heard = [];
  shown = [];
  /** By car: the units by which each rollback moved it. */
  corrections;
  isHidden = false;
  isConnected = false;
  bytes = 0;
  session;
  nextFrame = 0;
  lastFrame = 0;

  constructor(
    readonly race,
    readonly member,
    readonly options,
  ) {
    const { roundTrip = 150, jitter = 30, driver = 'practised' } = options;
    const delay = () => randomBetween(race.generator, roundTrip - jitter, roundTrip + jitter) / 2;
    [this.up, this.down] = [new Wire(delay), new Wire(delay)];
    this.newDriver = () => options.read ?? DRIVERS[driver](race.seed * 8 + member);
    this.corrections = race.plan.entrants.map(() => []);
    this.load();
  }

  /** Its own clock, which began at another time and may drift. */
  now() {
    return 1e6 * this.member + this.race.now * (this.options.clockRate ?? 1);
  }

  load() {
    const line = {
      send: (text) => this.isConnected && this.up.put(this.race.now, text),
      reconnect: () => this.connect(),
      close: () => this.drop(),
      now: () => this.now(),
    };
    this.client = new RoomClient(line, {});
    this.session = undefined;
    this.lastFrame = this.now();
    this.connect();
  }

  connect() {
    this.drop();
    this.isConnected = true;
    const { plan, track, history } = this.race;
    this.tell({ type: 'welcome', member: this.member });
    this.tell({ type: 'race', plan, track, startsAt: STARTS_AT });
    for (const ruling of history) this.tell(ruling);
  }

  drop() {
    this.isConnected = false;
    this.up.queue = [];
    this.down.queue = [];
    this.client.closed();
    if (this.member < this.race.players) this.race.referee.drop(this.member);
  }

  stall(milliseconds) {
    this.up.stalledUntil = this.down.stalledUntil = this.race.now + milliseconds;
  }

  tell(message) {
    if (!this.isConnected) return;
    const data = message instanceof Uint8Array ? message.slice().buffer : JSON.stringify(message);
    this.bytes += data.length ?? data.byteLength;
    this.down.put(this.race.now, data);
  }

  serve(request) {
    const { referee, now } = this.race;
    if (request.type === 'ping') this.tell({ type: 'pong', sent: request.sent, arrived: now });
    if (request.type === 'commands') referee.hear(this.member, request.changes);
    if (request.type === 'repair') this.tell(referee.snapshot());
  }

  step() {
    const { now } = this.race;
    for (const text of this.up.arrivals(now)) this.serve(parse(requestSchema, JSON.parse(text)));
    for (const data of this.down.arrivals(now)) this.client.received(data);
    if ((now + 7 * this.member) % 250 === 0) this.client.ping();
    if (this.isHidden || now < this.nextFrame) return;
    this.nextFrame = Math.max(now, this.nextFrame + 1000 / (this.options.frameRate ?? 60));
    const seconds = (this.now() - this.lastFrame) / 1000;
    this.lastFrame = this.now();
    this.session ??= this.begin();
    this.session?.advance(seconds, ({ events, state }) => {
      for (const event of events.list.slice(0, events.count))
        this.shown.push({ ...event, tick: state.tick });
    });
    if (this.session) this.options.afterFrame?.(this.session, this.race);
  }

  begin() {
    const feed = this.client.race.value;
    if (!feed) return undefined;
    const session = new OnlineSession(feed, this.client, this.newDriver(), (event) =>
      this.heard.push({ ...event, at: this.race.now }),
    );
    for (const [car, smoothing] of session.rollback.smoothings.entries()) {
      const correct = smoothing.correct.bind(smoothing);
      smoothing.correct = (guessed, better) => {
        const moved = Math.hypot(guessed.x - better.x, guessed.y - better.y);
        if (moved > 0 && session.phase.value === 'driving' && !better.finishTime)
          this.corrections[car].push(moved);
        correct(guessed, better);
      };
    }
    return session;
  }
}

export class VirtualRace {
  now = 0;
  history = [];
  browsers = [];

  /** `players` has each one's options. */
  constructor({ players, track = 'paddock@1', car = 'classic', seed = 1, rules = {} }) {
    const laid = findBuiltIn(track).track;
    const tuning = suitedStock(vehicleNamed(car), laid);
    const starters = players.map((_, member) => ({
      member,
      name: `P${member}`,
      paint: 0,
      car,
      tuning,
    }));
    const entry = { number: 1, seed, starters, rules: { ...FIRST_RULES, laps: 1, ...rules } };
    this.seed = seed;
    this.players = players.length;
    this.generator = createGenerator(seed);
    this.track = { builtIn: track };
    this.plan = planRace(entry, laid);
    this.referee = new Referee(this.plan, laid, (ruling) => {
      if (ruling.type === 'result') this.result = ruling;
      if (ruling.type !== 'hash') this.history.push(ruling);
      for (const browser of this.browsers) browser.tell(ruling);
    });
    for (const options of players) this.join(options);
  }

  /** Past the players, it only watches. */
  join(options = {}) {
    const browser = new Browser(this, this.browsers.length, options);
    this.browsers.push(browser);
    return browser;
  }

  /** To so many seconds after the start. */
  runTo(seconds) {
    while (this.now < STARTS_AT + 1000 * seconds) {
      this.now++;
      if (this.now % SERVER_STEP === 0) this.referee.advance(this.now - STARTS_AT);
      for (const browser of this.browsers) browser.step();
    }
    return this;
  }

  /** Until the result has had time to arrive. */
  finish() {
    const seconds = () => (this.now - STARTS_AT) / 1000;
    while (!this.result) this.runTo(seconds() + 1);
    return this.runTo(seconds() + 2);
  }
}

/** What a session's drive comes to, once it has been through a file. */
export function redriven(session) {
  const drive = parseDrive(JSON.parse(JSON.stringify(driveToJson(session.drive()))));
  const playback = new Playback(drive);
  const events = [];
  const { world } = playback;
  while (playback.step())
    events.push(...world.events.list.slice(0, world.events.count).map((each) => ({ ...each })));
  const out = outAfter(drive.tapes, world.state.tick);
  const order = standingsOf(world, [], undefined, out).map(({ car }) => car);
  return { hash: hashOf(world.state), order, events };
}
