import { PEDAL_STEPS, Quantiser, STICK_STEPS, squared } from './analogue.ts';
import type { Bindings, GamepadJob } from './bindings.ts';
import type { Pad, Steering } from './pad.ts';
import type { Gesture } from './seating.ts';

/** What is read of the browser's `Gamepad`. */
export interface GamepadState {
  mapping: string;
  axes: readonly number[];
  buttons: readonly { value: number }[];
}

/** An input goes down past the first and up below the second, so that a wobble is not a new press. */
export const PRESSED = 0.6;
const RELEASED = 0.3;
const AT_REST = 0.1;

/** One button, half of an axis, or trigger. */
class Input {
  /** 0 to 1. */
  value = 0;
  /** Whatever is held when reading begins is not a press. */
  isDown = true;
  isFresh = false;
  private hasRested = false;
  private readonly index: number;

  /** An empty name never moves. */
  constructor(private readonly name: string) {
    this.index = Number.parseInt(name.slice(1), 10);
  }

  read(state: GamepadState): void {
    const value = this.travel(state);
    // An unknown pad's axis may rest at one end, which must not pass for a push.
    this.hasRested ||= value < AT_REST || state.mapping === 'standard';
    this.value = this.hasRested ? value : 0;
    const isDown = this.value > (this.isDown ? RELEASED : PRESSED);
    this.isFresh = isDown && !this.isDown;
    this.isDown = isDown;
  }

  private travel({ axes, buttons }: GamepadState): number {
    if (this.name === '') return 0;
    if (this.name[0] === 'b') return buttons[this.index]?.value ?? 0;
    if (this.index >= axes.length) return 0;
    const along = this.name.endsWith('-') ? -axes[this.index] : axes[this.index];
    return this.name[0] === 't' ? (along + 1) / 2 : Math.max(0, along);
  }
}

const D_PAD = { dUp: 'b12', dDown: 'b13', dLeft: 'b14', dRight: 'b15' };
const MENU_BUTTONS = { confirm: 'b0', back: 'b1' };

type InputName = GamepadJob | keyof typeof D_PAD | keyof typeof MENU_BUTTONS;

/** The first that is fresh counts, since one button may have a job and also work the menus. */
const GESTURES: readonly (readonly [Gesture, ...InputName[]])[] = [
  ['start', 'pause'],
  ['leave', 'back'],
  ['view', 'camera'],
  ['left', 'left', 'dLeft'],
  ['right', 'right', 'dRight'],
  ['up', 'north', 'dUp'],
  ['down', 'south', 'dDown'],
  ['press', 'confirm', 'action', 'recover', 'restart', 'up', 'down'],
];

/** One gamepad under one set of bindings. */
export class GamepadReader {
  readonly inputs: Record<InputName, Input>;
  private readonly all: Input[];
  private readonly across = new Quantiser(STICK_STEPS);
  private readonly along = new Quantiser(STICK_STEPS);
  private readonly throttle = new Quantiser(PEDAL_STEPS);
  private readonly brake = new Quantiser(PEDAL_STEPS);

  constructor(
    private readonly holder: string,
    bindings: Bindings<GamepadJob>,
    isStandard: boolean,
  ) {
    const bound = Object.values(bindings);
    const isTriggerAxis = (name: string): boolean =>
      name[0] === 'a' && bound.some((each) => each.slice(0, -1) === `t${name.slice(1, -1)}`);
    const names = [
      ...Object.entries(bindings).map(([job, name]) => [job, isTriggerAxis(name) ? '' : name]),
      ...Object.entries(D_PAD).map(([job, name]) => [
        job,
        isStandard && !bound.includes(name) ? name : '',
      ]),
      ...Object.entries(MENU_BUTTONS),
    ];
    const inputs = names.map(([job, name]) => [job, new Input(name)]);
    this.inputs = Object.fromEntries(inputs);
    this.all = Object.values(this.inputs);
  }

  /** Returns whether anything has just gone down. */
  read(state: GamepadState): boolean {
    let isUsed = false;
    for (let at = 0; at < this.all.length; at++) {
      this.all[at].read(state);
      isUsed ||= this.all[at].isFresh;
    }
    return isUsed;
  }

  /** What the last reading asks of the join screen. */
  gesture(): Gesture | undefined {
    return GESTURES.find(([, ...names]) => names.some((name) => this.inputs[name].isFresh))?.[0];
  }

  /** Hands the last reading to a player. */
  drive(pad: Pad, steering: Steering): void {
    const { left, right, north, south, up, down, action, recover } = this.inputs;
    const { dLeft, dRight, dUp, dDown } = this.inputs;
    if (steering === 'flick') {
      if (left.isFresh || dLeft.isFresh) pad.tap('left');
      if (right.isFresh || dRight.isFresh) pad.tap('right');
      return;
    }
    if (action.isFresh) pad.tap('action');
    if (action.isDown) pad.hold('action', this.holder);
    else pad.release(this.holder);
    if (recover.isFresh) pad.tap('recover');
    const x = right.value - left.value;
    const y = steering === 'stick' ? north.value - south.value : 0;
    const ahead = this.along.level(squared(y, x));
    pad.tilt(
      this.holder,
      this.across.level(squared(x, y)) + Number(dRight.isDown) - Number(dLeft.isDown),
      Math.max(this.throttle.level(up.value), ahead, Number(dUp.isDown)),
      Math.max(this.brake.level(down.value), -ahead, Number(dDown.isDown)),
    );
  }

  letGo(pad: Pad): void {
    pad.tilt(this.holder, 0, 0, 0);
    pad.release(this.holder);
  }
}
