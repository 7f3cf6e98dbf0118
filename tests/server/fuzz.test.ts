import { expect, test } from 'vitest';
import { messageSchema } from '../../src/formats/room-messages.ts';
import { FIRST_RULES, SETUP_RULES } from '../../src/formats/room-parts.ts';
import { parse } from '../../src/formats/schema.ts';
import { AWAY, OUT } from '../../src/race/absence.ts';
import { command, RECOVER } from '../../src/sim/command.ts';
import { createGenerator, pick, random } from '../../src/sim/random.ts';
import { begin, choicesOf, codeOf, helloOf, Rig, secretOf } from './rig.ts';

const JUNK = [null, -1, 1e308, '', '__proto__', [], [[]], {}, { type: 'constructor' }];

/** Ten clients come, go and say anything in one room. */
function meddler(rig, seed) {
  const generator = createGenerator(seed);
  const oneOf = (...items) => pick(generator, items);
  const below = (limit) => Math.floor(random(generator) * limit);
  const wires = [];
  const requests = (wire) => {
    const race = wire.last('race')?.plan.number ?? 0;
    const given = oneOf(command(1, 1, 0), command(0, 1, 0), RECOVER, AWAY, OUT);
    const rules = { rivals: below(2), setup: oneOf(...SETUP_RULES), isLocked: below(9) === 0 };
    return [
      ...Array(6).fill({ type: 'ready', isReady: true }),
      ...Array(3).fill({ type: 'commands', race, changes: [[below(600), given]] }),
      ...Array(5).fill({ type: 'start' }),
      { type: 'repair', race },
      { type: 'choose', choices: choicesOf(oneOf('Ann', 'Plum'), { car: oneOf('gt', 'drift') }) },
      { type: 'rules', rules: { ...FIRST_RULES, ...rules, laps: 1 } },
      {
        type: 'track',
        track: oneOf({ builtIn: 'paddock@1' }, { file: '' }),
      },
      oneOf({ type: 'leave' }, { type: 'stop' }, { type: 'remove', member: below(30) }),
    ];
  };
  const spoil = (data) => {
    if (typeof data !== 'object' || below(3) === 0) return oneOf(...JUNK);
    const key = oneOf('type', ...Object.keys(data));
    return Object.assign(structuredClone(data), { [key]: spoil(data[key]) });
  };
  const act = () => {
    const number = below(10);
    const wire = wires.findLast((each) => each.number === number);
    const whim = below(50);
    if (!wire?.isOpen || whim === 0) {
      const hello = helloOf(number, { formerSecret: secretOf(below(10)) });
      wires.push(Object.assign(rig.dial().send(below(9) ? hello : spoil(hello)), { number }));
    } else if (whim === 1) wire.cut();
    else wire.send(whim < 4 ? spoil(oneOf(...requests(wire))) : oneOf(...requests(wire)));
  };
  return { wires, act };
}

/** All that a second room hears in twenty seconds. */
function bystander(rig) {
  const ann = rig.join('Ann', { code: codeOf(1) });
  begin(rig, ann);
  rig.frames.add(() => ann.send({ type: 'commands', race: 1, changes: [[0, command(0, 1, 0)]] }));
  return () => {
    rig.run(20_000, 250);
    return ann.wire.heard;
  };
}

test.each([1, 2, 3])('no requests make the server throw, or reach another room (%i)', (seed) => {
  const rig = new Rig();
  const listen = bystander(rig);
  const { wires, act } = meddler(rig, seed);
  for (let each = 0; each < 6; each++) rig.frames.add(() => act());
  expect(listen()).toEqual(bystander(new Rig())());

  const heard = wires.flatMap((wire) => wire.heard.filter((each) => each.type));
  expect(heard.some(({ type }) => type === 'race')).toBe(true);
  for (const message of heard) parse(messageSchema, message);
  for (const { host, members } of heard.filter(({ type }) => type === 'room')) {
    expect(members.some(({ id }) => id === host)).toBe(true);
    expect(new Set(members.map(({ name }) => name)).size).toBe(members.length);
  }
});
