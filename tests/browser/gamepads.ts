/** Runs in the page. */
export function fakeGamepads() {
  window.gamepads = [null, null];
  navigator.getGamepads = () => gamepads;
  window.plug = (index, mapping, axes) => {
    const buttons = Array.from({ length: 16 }, () => ({ value: 0 }));
    const gamepad = mapping === undefined ? gamepads[index] : { index, mapping, axes, buttons };
    gamepads[index] = mapping === undefined ? null : gamepad;
    const type = gamepads[index] ? 'gamepadconnected' : 'gamepaddisconnected';
    dispatchEvent(Object.assign(new Event(type), { gamepad }));
  };
}

const BUTTONS = {
  A: 0,
  B: 1,
  Y: 3,
  RT: 7,
  Select: 8,
  Start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export async function plugIn(game, index, mapping = 'standard', axes = [0, 0, 0, 0]) {
  const { page } = game;
  await page.evaluate((given) => plug(...given), [index, mapping, axes]);
  await page
    .getByText(`Gamepad ${index + 1} connected`)
    .last()
    .waitFor();
  await game.frames(2, 0);
  const set = (changes) =>
    page.evaluate(
      ([at, all]) => {
        for (const [kind, which, value] of all) {
          gamepads[at][kind][which] = kind === 'axes' ? value : { value };
          runFrames(2, 0);
        }
      },
      [index, changes],
    );
  return {
    axis: (which, value) => set([['axes', which, value]]),
    hold: (name, value) => set([['buttons', BUTTONS[name], value]]),
    press: (...names) =>
      set(names.flatMap((name) => [1, 0].map((value) => ['buttons', BUTTONS[name], value]))),
    unplug: () => page.evaluate((at) => plug(at), index),
  };
}
