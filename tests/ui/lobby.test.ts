import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { findBuiltIn } from '../../src/formats/built-in-tracks.ts';
import { FIRST_RULES, playerName, vehicleNamed } from '../../src/formats/room-parts.ts';
import { parse } from '../../src/formats/schema.ts';
import { bestTyres } from '../../src/track/tyre-choice.ts';
import { codeIn, invitationTo } from '../../src/ui/lobby/links.ts';
import { LobbyLink, SETTLING_MS } from '../../src/ui/lobby/lobby-link.ts';
import { nicknameOf } from '../../src/ui/lobby/nicknames.ts';
import { followPractice } from '../../src/ui/lobby/practice-setup.ts';
import { findHosting, socketAddress } from '../../src/ui/lobby/room-server.ts';
import { keepSeat, nickname, seatIn } from '../../src/ui/lobby/seats.ts';
import { Wishes } from '../../src/ui/lobby/wishes.ts';
import { describeRules, describeWait } from '../../src/ui/lobby/words.ts';
import { codeOf, Rig } from '../server/rig.ts';
import { createGame } from '../support/game.ts';

const CODE = '7H2K9M4PQR';
const [gt, rally] = ['gt', 'rally'].map(vehicleNamed);
const trackOf = (id) => findBuiltIn(id).track;

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe('links', () => {
  const LAN = 'http://192.168.1.4:7547/';

  test.each([
    ['http://localhost:7547/?camera=top#x', LAN, LAN, false],
    ['http://[::1]:7547/', LAN, LAN, false],
    ['http://127.0.0.1:7547/', undefined, 'http://127.0.0.1:7547/', true],
    [
      'https://example.org/games/slipline/?car=gt',
      LAN,
      'https://example.org/games/slipline/',
      false,
    ],
    ['https://localhost.example.org/', LAN, 'https://localhost.example.org/', false],
  ])('from %s, with the server at %s, friends are sent to %s', (page, address, base, isLocal) => {
    expect(invitationTo(CODE, page, address)).toEqual({ link: `${base}?room=${CODE}`, isLocal });
  });

  test('a code is found as it is typed or pasted', () => {
    const given = [
      ' 7h2k9 m4pqr ',
      `${LAN}?camera=top&room=${CODE}#x`,
      `Come to ${LAN}?room=${CODE}!`,
    ];
    for (const text of given) expect(codeIn(text)).toBe(CODE);
    for (const text of ['', CODE.slice(1), LAN, `${LAN}?room=${CODE}X`])
      expect(codeIn(text)).toBeUndefined();
  });
});

test.each([
  ['rooms', () => Response.json({ release: '1.0.0' })],
  ['no rooms', () => new Response('Not found', { status: 404 })],
  ['no rooms', () => new Response('<!doctype html>')],
  ['unreachable', () => new Response('Bad gateway', { status: 502 })],
  ['unreachable', () => Promise.reject(new TypeError('Failed to fetch'))],
])('a site is found to be “%s”', async (hosting, answer) => {
  vi.stubEnv('SLIPLINE_ROOMS', undefined);
  vi.stubGlobal('fetch', answer);
  expect(await findHosting()).toBe(hosting);
});

test('rooms are beside the page, unless the build named a server', async () => {
  vi.stubGlobal('location', { href: 'https://example.org/games/slipline/?car=gt' });
  vi.stubEnv('SLIPLINE_ROOMS', undefined);
  expect(socketAddress(CODE)).toBe(`wss://example.org/games/slipline/rooms/${CODE}`);
  vi.stubEnv('SLIPLINE_ROOMS', 'http://192.168.1.4:7547/');
  vi.stubGlobal('fetch', () => expect.unreachable('asked'));
  expect(await findHosting()).toBe('rooms');
  expect(socketAddress(CODE)).toBe(`ws://192.168.1.4:7547/rooms/${CODE}`);
});

describe('seats', () => {
  const newStore = () => {
    const items = new Map();
    return { items, getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) };
  };
  const openTab = () => vi.stubGlobal('sessionStorage', newStore());
  beforeEach(() => {
    vi.stubGlobal('localStorage', newStore());
    openTab();
  });

  test('a reload has its secret again, and a new tab has its own and knows the last', () => {
    const first = seatIn(CODE);
    keepSeat(CODE, first);
    expect(seatIn(CODE)).toEqual({ secret: first.secret });
    expect(seatIn(codeOf(1)).secret).not.toBe(first.secret);
    // The room never took the first of these two.
    for (const _ of [1, 2]) {
      openTab();
      const { secret, formerSecret } = seatIn(CODE);
      expect(secret).not.toBe(first.secret);
      expect(formerSecret).toBe(first.secret);
    }
  });

  test('only the latest rooms are kept', () => {
    for (let room = 0; room < 50; room++) keepSeat(codeOf(room), seatIn(codeOf(room)));
    openTab();
    const kept = Array.from({ length: 50 }, (_, room) => room).filter(
      (room) => seatIn(codeOf(room)).formerSecret,
    );
    expect(kept).toEqual([42, 43, 44, 45, 46, 47, 48, 49]);
  });

  test.each([
    ['damaged', () => `[["${CODE}","short"]]`],
    ['blocked', () => expect.unreachable('blocked')],
  ])('%s storage stops nothing', (_, use) => {
    for (const name of ['localStorage', 'sessionStorage'])
      vi.stubGlobal(name, { getItem: use, setItem: use });
    const seat = seatIn(CODE);
    keepSeat(CODE, seat);
    expect(seat).toEqual({ secret: expect.stringMatching(/^\w{26}$/) });
    expect(nickname()).toMatch(/^\w+ \w+$/);
  });

  test('a nickname is a valid name, and stays', () => {
    const chances = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
    for (const chance of fc.sample(chances, { seed: 1, numRuns: 100 }))
      expect(parse(playerName, nicknameOf(chance))).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    expect(new Set(Array.from({ length: 5 }, nickname)).size).toBe(1);
  });
});

describe('in a room', () => {
  let rig;
  beforeEach(() => {
    vi.useFakeTimers();
    rig = new Rig();
  });
  const settle = () => {
    vi.advanceTimersByTime(SETTLING_MS);
    rig.run(1000);
  };

  function join(name) {
    const race = createGame([() => 0], { vehicle: gt });
    const wishes = new Wishes(race.garage, { name, vehicle: gt, paint: 0 });
    const client = rig.join(name, { choices: wishes.choices.value });
    const link = new LobbyLink(client, wishes);
    settle();
    return { race, wishes, client, link, sent: vi.spyOn(client, 'send') };
  }

  test('a slider, or a run of clicks, is one request', () => {
    const { wishes, link, client, sent } = join('Anna');
    for (let step = 1; step <= 10; step++) {
      wishes.tune(gt, { wing: step / 10 });
      link.changeRules({ laps: link.rules.value.laps + 1 });
      vi.advanceTimersByTime(SETTLING_MS - 1);
    }
    settle();
    expect(sent.mock.calls.map(([{ type }]) => type)).toEqual(['choose', 'rules']);
    expect(client.room.value.rules.laps).toBe(FIRST_RULES.laps + 10);
  });

  test('what was chosen just before Ready is raced, in a legal setup on the right tyres', () => {
    const { race, wishes, link, client } = join('Anna');
    link.send({ type: 'track', track: { builtIn: 'frozen-tarn@1' } });
    rig.run(1000);
    const [illegal, { max }] = Object.entries(rally.parameters).find(([, each]) => !each.isLegal);
    race.garage.tuneOwn(rally, { [illegal]: max, wing: 0.9 });
    wishes.vehicle.value = rally;
    link.changeRules({ laps: 7 });
    link.send({ type: 'ready', isReady: true });
    rig.until(() => client.race.value);
    const { laps, entrants } = client.race.value.plan;
    const tyres = bestTyres(trackOf('frozen-tarn'));
    expect(tyres).not.toBe(rally.parameters.tyres.default);
    expect([laps, entrants[0].car]).toEqual([7, 'rally']);
    expect(entrants[0].tuning).toMatchObject({
      tyres,
      wing: 0.9,
      [illegal]: rally.parameters[illegal].default,
    });
  });

  test('tyres that were chosen in practice hold until the track changes', () => {
    const { race, wishes, link, client } = join('Anna');
    followPractice(race, wishes);
    const fitted = () => client.choices.value.setups.gt.tyres;
    const other = fitted() + 1;
    race.garage.tune({ tyres: other });
    settle();
    expect(fitted()).toBe(other);
    link.send({ type: 'track', track: { builtIn: 'kingsmead@1' } });
    rig.run(1000);
    expect(fitted()).toBe(bestTyres(trackOf('kingsmead')));
    expect(fitted()).not.toBe(other);
  });

  test('players who all want one paint each get their own, and the first keeps it', () => {
    const [anna, ben] = ['Anna', 'Ben', 'Cleo', 'Dev'].map(join);
    expect(anna.client.room.value.members.map(({ paint }) => paint)).toEqual([0, 1, 2, 3]);
    expect([0, 1, 2, 4].map((paint) => ben.link.isTaken(paint))).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('a host who was away sees the rules of the one who took over', () => {
    const [anna, ben] = ['Anna', 'Ben'].map(join);
    anna.link.changeRules({ laps: 5 });
    settle();
    anna.client.wire.cut();
    rig.until(() => ben.client.isHost.value);
    ben.link.changeRules({ hasContact: false });
    anna.client.redial();
    settle();
    expect(anna.link.rules.value).toMatchObject({ laps: 5, hasContact: false });
  });

  test('rules that were changed with no connection are not shown as the room’s', () => {
    const { link, client } = join('Anna');
    client.wire.cut();
    link.changeRules({ laps: 9 });
    settle();
    client.redial();
    settle();
    expect(link.rules.value).toEqual(client.room.value.rules);
  });

  test('the lobby says whom it is waiting for', () => {
    const [anna, ben, cleo] = ['Anna', 'Ben', 'Cleo'].map(join);
    const told = ({ client }) => describeWait(client.room.value, client.me.value);
    const getReady = ({ link }) => {
      link.send({ type: 'ready', isReady: true });
      settle();
    };
    getReady(anna);
    expect([anna, ben].map(told)).toEqual([
      'Waiting for 2 players.',
      'The race starts when everyone is ready.',
    ]);
    getReady(ben);
    expect([anna, cleo].map(told)).toEqual([
      'Waiting for \u2068Cleo\u2069.',
      'Everyone is waiting for you.',
    ]);
    getReady(cleo);
    expect(told(anna)).toBe('A race is on.');
  });
});

test('the rules are described as they will be raced', () => {
  const rules = { ...FIRST_RULES, laps: 1, rivals: 7 };
  expect(describeRules(rules, 3, trackOf('paddock'))).toEqual([
    '1 lap',
    'Any car',
    'Contact on',
    '5 easy rivals',
  ]);
  expect(describeRules(rules, 8, trackOf('ibex-pass'))).toEqual([
    'One run',
    'Any car',
    'Contact on',
    'No rivals',
  ]);
});
