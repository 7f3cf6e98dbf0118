// The side panel's fields for a road, and for its selected points.

import type { JSX } from 'preact';
import { ROAD_SIDES, ROAD_SURFACES, type RoadPoint } from '../../sim/road.ts';
import { Button } from '../kit/controls.tsx';
import type { EditorState } from './editor-state.ts';
import { amendPoints, type DraftState } from './edits.ts';
import { ChoiceField, Field } from './fields.tsx';
import { type PointItem, pointOf, roadsOf } from './items.ts';
import { addPointAfter, reverseRoad, setClosed, startFrom, takeOverGates } from './road-edits.ts';
import { FIELD_NAMES } from './wording.ts';

/** Each field shows what the points have in common, and sets them all. */
export function PointFields({
  editor,
  items,
}: {
  editor: EditorState;
  items: PointItem[];
}): JSX.Element {
  const { draft } = editor.document.state.value;
  const points = items.map((item) => pointOf(draft, item));
  const bind = <Key extends keyof RoadPoint>(key: Key) => ({
    editor,
    label: FIELD_NAMES[key],
    value: points.every((point) => point[key] === points[0][key]) ? points[0][key] : undefined,
    write: (state: DraftState, value: unknown) => amendPoints(state, { [key]: value }),
  });
  const lone = items.length === 1 ? items[0] : undefined;
  const road = lone && roadsOf(draft)[lone.road];
  // A point that is added after the end takes on its stretch, so a road's only point has one.
  const isEnd = road && !road.closed && lone.index > 0 && lone.index === road.points.length - 1;
  const hasRunOff = points.some(({ left, right }) => left !== 'wall' || right !== 'wall');
  return (
    <>
      {lone && <Field {...bind('x')} />}
      {lone && <Field {...bind('y')} />}
      <Field {...bind('width')} />
      {isEnd ? (
        <p>This is the stage’s end. Each stretch is set at the point that begins it.</p>
      ) : (
        <>
          <ChoiceField {...bind('surface')} options={ROAD_SURFACES} />
          <ChoiceField {...bind('left')} options={ROAD_SIDES} />
          <ChoiceField {...bind('right')} options={ROAD_SIDES} />
          {hasRunOff && <Field {...bind('runOff')} isWhole />}
        </>
      )}
      {lone && (
        <Button onClick={() => editor.edit((state) => addPointAfter(state, lone))}>
          Add point
        </Button>
      )}
      {lone?.road === 0 && road?.closed && (
        <Button onClick={() => editor.edit((state) => startFrom(state, lone))}>Start here</Button>
      )}
    </>
  );
}

/** For the road that has a point selected, or else the one that is raced. */
export function RoadFields({ editor }: { editor: EditorState }): JSX.Element | null {
  const { draft, selection } = editor.document.state.value;
  const index = selection.find((item) => item.list === 'points')?.road ?? 0;
  const road = draft.roads?.[index];
  if (!road) return null;
  const clear = (fields: object) => (): void =>
    editor.edit((state) => ({ draft: { ...state.draft, ...fields }, selection: [] }));
  const hasOwnGates = draft.checkpoints.length > 0;
  const isCircuit = roadsOf(draft)[0].closed;
  const selectAll = (): void =>
    editor.document.select(road.points.map((_, i) => ({ list: 'points', road: index, index: i })));
  return (
    <section class="fields" aria-label="Road">
      <h2>{index === 0 ? 'Road' : `Side road ${index}`}</h2>
      <ChoiceField
        editor={editor}
        label="Layout"
        options={['circuit', 'stage']}
        value={road.closed ? 'circuit' : 'stage'}
        write={(state, layout) => setClosed(state, index, layout === 'circuit')}
      />
      <Button onClick={() => editor.edit((state) => reverseRoad(state, index))}>Reverse</Button>
      <Button class="whole" onClick={selectAll}>
        Select all points
      </Button>
      {hasOwnGates && (
        <p>
          The gates are placed by hand, and do not follow the road.
          {!isCircuit && ' They are driven in laps, not as a stage.'}
        </p>
      )}
      {(hasOwnGates || isCircuit) && (
        <Button
          class="whole"
          onClick={hasOwnGates ? clear({ checkpoints: [] }) : () => editor.edit(takeOverGates)}
        >
          {hasOwnGates ? 'Use automatic gates' : 'Place gates by hand'}
        </Button>
      )}
      {draft.start && (
        <>
          <p>The start is placed by hand, and does not follow the road.</p>
          <Button class="whole" onClick={clear({ start: undefined })}>
            Use automatic start
          </Button>
        </>
      )}
    </section>
  );
}
