// Exact numbers, for the selection and for the track as a whole.

import type { JSX } from 'preact';
import { LANDSCAPES, SURFACES } from '../../sim/track.ts';
import { Button } from '../kit/controls.tsx';
import { commandsFor } from './commands.ts';
import type { EditorState } from './editor-state.ts';
import { amend, type DraftState, reorderGate } from './edits.ts';
import { ChoiceField, Field } from './fields.tsx';
import { fitGround } from './ground.ts';
import type { Item, PointItem } from './items.ts';
import { PointFields } from './road-fields.tsx';
import { FIELD_NAMES, ITEM_NAMES } from './wording.ts';

function ItemFields({
  editor,
  item,
}: {
  editor: EditorState;
  item: Exclude<Item, PointItem>;
}): JSX.Element {
  const { draft } = editor.document.shown.value;
  const data = (item.list === 'start'
    ? draft.start
    : draft[item.list][item.index]) as unknown as Record<string, number> & { kind: string };
  const set =
    (key: string) =>
    (state: DraftState, value: unknown): DraftState =>
      amend(state, item, { [key]: value });
  const index = item.index ?? 0;
  const moveTo =
    (place: number) =>
    (state: DraftState): DraftState =>
      reorderGate(state, index, place);
  return (
    <>
      {(item.list === 'start' ? ['x', 'y', 'heading'] : ['x', 'y', 'w', 'h', 'angle']).map(
        (key) => (
          <Field
            editor={editor}
            label={FIELD_NAMES[key]}
            value={data?.[key] ?? 0}
            write={set(key)}
          />
        ),
      )}
      {(item.list === 'walls' || item.list === 'start') && <span />}
      {item.list === 'surfaces' && (
        <ChoiceField
          editor={editor}
          label="Kind"
          options={Object.keys(SURFACES)}
          value={data?.kind}
          write={set('kind')}
        />
      )}
      {item.list === 'checkpoints' && (
        <>
          <Field
            editor={editor}
            label="Number"
            value={index + 1}
            write={(state, number) => moveTo(number - 1)(state)}
          />
          <Button onClick={() => editor.edit(moveTo(index - 1))}>Earlier</Button>
          <Button onClick={() => editor.edit(moveTo(index + 1))}>Later</Button>
        </>
      )}
    </>
  );
}

export function SelectionFields({ editor }: { editor: EditorState }): JSX.Element {
  const { selection } = editor.document.state.value;
  const { duplicate, remove } = commandsFor(editor);
  const item = selection.length === 1 ? selection[0] : undefined;
  const points = selection.filter((each) => each.list === 'points');
  const number = item?.list === 'points' ? ` ${item.index + 1}` : '';
  return (
    <section class="fields" aria-label="Selection" hidden={selection.length === 0}>
      <h2>{item ? ITEM_NAMES[item.list] + number : `${selection.length} selected`}</h2>
      {points.length > 0 && <PointFields editor={editor} items={points} />}
      {item && item.list !== 'points' && <ItemFields key={item.list} editor={editor} item={item} />}
      {item?.list !== 'start' && points.length < selection.length && (
        <Button title="Ctrl+D" onClick={duplicate}>
          Duplicate
        </Button>
      )}
      <Button onClick={remove}>Delete</Button>
    </section>
  );
}

export function TrackFields({ editor }: { editor: EditorState }): JSX.Element {
  const { name, size, laps, setting, roads } = editor.document.draft.value;
  const set =
    (key: string) =>
    (state: DraftState, value: unknown): DraftState => ({
      ...state,
      draft: { ...state.draft, [key]: value },
    });
  const fit = (): void => {
    editor.edit(fitGround);
    editor.showAll();
  };
  return (
    <section class="fields" aria-label="Track">
      <h2>Track</h2>
      <Field editor={editor} label="Name" value={name} write={set('name')} isWhole />
      {(['w', 'h'] as const).map((side) => (
        <Field
          editor={editor}
          label={FIELD_NAMES[`size.${side}`]}
          value={size[side]}
          write={(state, length) => set('size')(state, { ...state.draft.size, [side]: length })}
          onDone={() => editor.showAll()}
        />
      ))}
      {roads && (
        <Button class="whole" onClick={fit}>
          Fit ground to road
        </Button>
      )}
      <Field editor={editor} label="Laps" value={laps} write={set('laps')} />
      <ChoiceField
        editor={editor}
        label="Setting"
        options={LANDSCAPES}
        value={setting}
        write={set('setting')}
      />
    </section>
  );
}
