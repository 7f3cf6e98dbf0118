import type { Game } from '../race/game.ts';
import type { Feat } from '../render/parts/celebration.ts';

/** Returns a function for every frame, which reports each record and medal once as it is won. */
export function watchFeats(game: Game, report: (car: number, feat: Feat) => void): () => void {
  let watched = game.session.peek();
  let records: number[] = [];
  let hasMedal = false;
  return () => {
    const session = game.session.value;
    if (session !== watched) {
      watched = session;
      records = [];
      hasMedal = false;
    }
    const judges = game.judges.value;
    for (let car = 0; car < judges.length; car++) {
      const count = judges[car].recordLaps.size + Number(judges[car].verdict?.isRecord ?? false);
      if (count > (records[car] ?? 0)) report(car, 'record');
      records[car] = count;
    }
    // The medal times may be found only after the lap has ended.
    if (hasMedal || !game.hasWonMedal) return;
    hasMedal = true;
    report(0, 'medal');
  };
}
