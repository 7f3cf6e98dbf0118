// Runs in a blank page, and renders the game's sound offline.
import { effect } from '@preact/signals-core';
import { CuePlayer } from '../../src/audio/cue-player.ts';
import { Mixer } from '../../src/audio/mixer.ts';
import { Soundscape } from '../../src/audio/soundscape.ts';
import { findBuiltIn, tracksOf } from '../../src/formats/built-in-tracks.ts';
import { MODES } from '../../src/games/modes.ts';
import { emitProgress } from '../../src/race/events.ts';
import { command } from '../../src/sim/command.ts';
import { retune } from '../../src/sim/world.ts';
import { createGame, play, watch, withDrivers } from '../support/game.ts';
import { review } from '../support/review.ts';
import { RATE } from './measure.ts';
import { ALL_CUES, VOICES } from './voices.ts';

const FRAMES_A_SECOND = 30;

/** Calls `setUp`'s result at each frame. Gives both channels as base64, which is quick to hand over. */
async function render(seconds, setUp) {
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const onFrame = setUp(context);
  const failures = [];
  for (let frame = 0; frame < seconds * FRAMES_A_SECOND - 1; frame++) {
    const time = frame / FRAMES_A_SECOND;
    context
      .suspend(time)
      .then(() => onFrame(time))
      .catch((error) => failures.push(error))
      .then(() => context.resume());
  }
  const buffer = await context.startRendering();
  if (failures.length > 0) throw failures[0];
  return [0, 1].map((side) => {
    const bytes = new Uint8Array(buffer.getChannelData(side).buffer);
    let text = '';
    for (let at = 0; at < bytes.length; at += 8192)
      text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192));
    return btoa(text);
  });
}

function listen(context, game, { volume = 0.7 }) {
  const sound = new Soundscape(context, game.screens.showing);
  effect(() => void sound.adjust(volume, game.screens.isHalted.value, VOICES[game.mode.value.id]));
  game.events.listen((event) => sound.hear(event));
  return sound;
}

function gameOf({ mode: id = 'grip', track, car, steer = 0, throttle = 1, choice }) {
  const mode = MODES.find((each) => each.id === id);
  const source = () => command(steer, throttle, 0);
  const ground = (track ? findBuiltIn(track) : tracksOf(mode)[0]).track;
  return createGame([source, source], {
    mode,
    track: ground,
    ...(car && { vehicle: mode.vehicles.find((each) => each.id === car) }),
    ...choice,
  });
}

/** Cars held in one state, each given as its fields, and the first with a `setup` and `axles`. From 0.5 s, `change` may happen to the game. */
export function held({
  cars,
  load = 1,
  surface,
  setup,
  axles = {},
  rate = 1,
  change,
  events = [],
  seconds = 1.5,
  ...rest
}) {
  const game = gameOf({
    car: rest.car,
    choice: { play: cars.length > 1 ? 'race' : 'free', ...rest.choice },
  });
  const session = game.session.value;
  const { world, frame } = session;
  session.countdown = 0;
  session.phase.value = 'driving';
  game.rate.value = rate;
  frame.commands.fill(command(0, load, 0));
  world.state.cars.forEach((car, index) => {
    Object.assign(car, { x: 0, y: 0, heading: 0 }, cars[index] ?? { x: 9000 });
  });
  retune(world, { ...world.tuning, ...setup });
  for (const end in axles) Object.assign(world.axles[0][end], axles[end]);
  Object.assign(world, {
    course: { ...world.course, surfaces: { under: () => surface && { kind: surface } } },
  });
  return render(seconds, (context) => {
    const sound = listen(context, game, rest);
    return (time) => {
      if (time >= 0.5) {
        if (change === 'pause') game.screens.pauseFor('asked');
        if (change === 'lift') frame.commands.fill(0);
        if (change === 'handbrake') world.axles[0].rear.isLocked = true;
        if (change === 'mute') sound.adjust(0, false);
        if (change === 'away') sound.adjust(1, true);
        if (change === 'end') session.phase.value = 'decided';
        world.events.count = 0;
        for (const [kind, car, value] of events)
          world.events.add(kind, car, world.state.cars[car], value);
        emitProgress(world, game.events.emit);
        sound.afterTick(world);
      }
      sound.afterFrame();
    };
  });
}

/** A real game, driven with fixed controls or by the autopilot; with `asReplay`, its replay. */
export async function driven({ seconds, autopilot = false, asReplay, ...rest }) {
  const game = gameOf(rest);
  game.autopilot.value = autopilot;
  await withDrivers(game);
  if (asReplay) {
    play(game, asReplay);
    watch(game, review(game.session.value.drive()));
  }
  return render(seconds, (context) => {
    const sound = listen(context, game, rest);
    return () => {
      game.screens.advance(1 / FRAMES_A_SECOND, (world) => sound.afterTick(world));
      sound.afterFrame();
    };
  });
}

/** Every cue in turn, `spacing` seconds apart. */
export function cues({ spacing }) {
  const all = Object.values(ALL_CUES);
  return render(spacing * (all.length + 1), (context) => {
    const mixer = new Mixer(context);
    mixer.set(0.7, false);
    const player = new CuePlayer(mixer.input);
    let played = 0;
    return (time) => {
      if (played < all.length && time >= spacing * (played + 1)) player.play(all[played++]);
    };
  });
}
