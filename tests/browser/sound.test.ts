import { expect, test } from 'vitest';
import { useGame } from './harness.ts';

const open = useGame();

/** Runs in the page. Notes each context, its running sources, and the level asked of its output. */
function watchAudio() {
  const audio = { contexts: [], sources: 0 };
  window.audio = audio;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      audio.contexts.push(this);
    }
  };
  const before = (prototype, name, spy) => {
    const real = prototype[name];
    prototype[name] = function (...args) {
      spy(this, ...args);
      return real.apply(this, args);
    };
  };
  before(AudioNode.prototype, 'connect', (node, target) => {
    if (target instanceof AudioDestinationNode) audio.output = node.gain;
  });
  before(AudioParam.prototype, 'setTargetAtTime', (parameter, value) => {
    if (audio.breaks) throw new Error('The device is gone.');
    if (parameter === audio.output) audio.volume = value;
  });
  before(OscillatorNode.prototype, 'start', () => audio.sources++);
  before(OscillatorNode.prototype, 'stop', () => audio.sources--);
}

const read = (game, name) => game.page.evaluate(`audio.${name}`);
const poll = (game, name) => expect.poll(() => game.frames(1).then(() => read(game, name)));
const isFetched = (game) =>
  game.page.evaluate(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('soundscape')),
  );

test('sound starts at the first key, stops in a pause and the editor, and keeps its settings', async () => {
  const game = await open('?track=sprint', { before: watchAudio });
  expect(await read(game, 'contexts.length')).toBe(0);
  expect(await isFetched(game)).toBe(false);
  await game.hold('KeyW', 0.2);
  await poll(game, 'sources').toBeGreaterThan(0);
  await poll(game, 'contexts[0].state').toBe('running');
  expect(await isFetched(game)).toBe(true);
  const usual = await read(game, 'volume');

  await game.press('KeyP');
  expect(await read(game, 'sources')).toBe(0);
  await game.press('KeyP');
  expect(await read(game, 'sources')).toBeGreaterThan(0);

  await game.menu('Settings');
  await game.page.getByRole('slider', { name: 'Volume' }).fill('0.35');
  await poll(game, 'volume').toBeCloseTo(usual / 4);
  await game.page.getByRole('checkbox', { name: 'Mute' }).check();
  expect(await read(game, 'volume')).toBe(0);

  await game.reload();
  await game.menu('Settings');
  expect(await read(game, 'contexts.length')).toBe(0);
  await game.page.getByRole('checkbox', { name: 'Mute' }).uncheck();
  await poll(game, 'volume').toBeCloseTo(usual / 4);

  await game.click('Close');
  await game.hold('KeyW', 0.1);
  await poll(game, 'sources').toBeGreaterThan(0);
  await game.press('KeyT');
  await poll(game, 'sources').toBe(0);
});

test('sound starts at the first tap, and the race outlasts audio that breaks', async () => {
  const game = await open('?track=sprint', { before: watchAudio, hasTouch: true });
  await game.page.touchscreen.tap(500, 300);
  await poll(game, 'contexts[0]?.state').toBe('running');
  await poll(game, 'volume').toBeGreaterThan(0);
  await game.page.evaluate('audio.breaks = true');
  await game.hold('KeyW', 0.5);
  await poll(game, 'contexts[0].state').toBe('closed');
  const speed = await game.number('speed');
  await game.hold('KeyW', 0.3);
  expect(await game.number('speed')).toBeGreaterThan(speed);
});

test('sound returns at the next key after the browser refuses to resume it', async () => {
  const game = await open('?track=sprint', { before: watchAudio });
  await game.hold('KeyW', 0.2);
  await poll(game, 'sources').toBeGreaterThan(0);
  await poll(game, 'contexts[0].state').toBe('running');
  await game.page.evaluate(async () => {
    const [context] = audio.contexts;
    await context.suspend();
    context.resume = () => {
      delete context.resume;
      audio.hasRefused = true;
      return Promise.reject(new DOMException('A call is in progress.', 'InvalidStateError'));
    };
  });
  await game.hold('KeyW', 0.1);
  expect(await read(game, 'hasRefused')).toBe(true);
  expect(await read(game, 'contexts[0].state')).toBe('suspended');
  await game.hold('KeyW', 0.1);
  await poll(game, 'contexts[0].state').toBe('running');
  expect(await read(game, 'sources')).toBeGreaterThan(0);
});

test('a pad press asks for sound, and the race runs though no context can be made', async () => {
  const game = await open('?track=sprint', {
    before: () => {
      window.audio = { tries: 0, button: { pressed: false, value: 0 } };
      const pad = { index: 0, connected: true, mapping: 'standard', axes: [0, 0, 0, 0] };
      const idle = Array(16).fill({ pressed: false, value: 0 });
      navigator.getGamepads = () => [{ ...pad, id: 'Pad', buttons: idle.with(7, audio.button) }];
      window.AudioContext = class {
        constructor() {
          audio.tries++;
          throw new Error('No audio device.');
        }
      };
    },
  });
  await game.page.evaluate(() => {
    const [gamepad] = navigator.getGamepads();
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad }));
  });
  await game.frames(2);
  expect(await read(game, 'tries')).toBe(0);
  await game.page.evaluate('audio.button = { pressed: true, value: 1 }');
  await poll(game, 'tries').toBe(1);
  await game.hold('KeyW', 0.5);
  expect(await game.number('speed')).toBeGreaterThan(20);
  expect(await read(game, 'tries')).toBe(1);
});
