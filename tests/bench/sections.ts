import { careerSection } from './career.ts';
import { dailySection } from './daily.ts';
import { faultsSection, heavySection } from './faults.ts';
import type { Section } from './figure.ts';
import { framesSection } from './frames.ts';
import { hardLapsSection } from './hard-laps.ts';
import { makingSection } from './making.ts';
import { pageSection } from './page.ts';
import { playersSection } from './players.ts';
import { racesSection, rivalsSection } from './rivals.ts';
import { roadsSection } from './roads.ts';
import { rollbackSection } from './room-rollback.ts';
import { roomsSection } from './rooms.ts';
import { roomsLoadSection } from './rooms-load.ts';
import { roomsMemorySection } from './rooms-memory.ts';
import { searchSection } from './search.ts';
import { searchCarsSection } from './search-cars.ts';
import { soakSection } from './soak.ts';
import { tickSection } from './tick.ts';
import { tradesSection } from './trades.ts';

export const SECTIONS: Record<string, Section> = {
  tick: tickSection,
  rivals: rivalsSection,
  races: racesSection,
  'hard-laps': hardLapsSection,
  players: playersSection,
  career: careerSection,
  search: searchSection,
  setups: searchCarsSection,
  trades: tradesSection,
  making: makingSection,
  roads: roadsSection,
  daily: dailySection,
  page: pageSection,
  frames: framesSection,
  'frames-low': () => framesSection('low'),
  soak: soakSection,
  faults: faultsSection,
  heavy: heavySection,
  rooms: roomsSection,
  rollback: rollbackSection,
  'rooms-load': roomsLoadSection,
  'rooms-memory': roomsMemorySection,
};
