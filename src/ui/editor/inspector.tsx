// Exact numbers, for the selection and for the track as a whole.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../formats/limits.ts';
import { LANDSCAPES, SURFACES } from '../../sim/track.ts';
import { Button, NumberInput, Select } from '../kit/controls.tsx';
import { capitalised } from '../kit/format.ts';
import { commandsFor } from './commands.ts';
import type { EditorState } from './editor-state.ts';
import { amend, type Item, reorderGate, type Sheet } from './edits.ts';
import { FIELD_NAMES, ITEM_NAMES } from './wording.ts';

interface FieldProps<T> {
  editor: EditorState;
  label: string;
  value: T;
  write(sheet: Sheet, value: T): Sheet;
}

/** What is typed is saved at once, and becomes one step to undo when the field is left. */
function Field<T extends string | number>({
  editor,
  label,
  value,
  write,
}: FieldProps<T>): JSX.Element {
  const isNumber = typeof value === 'number';
  const text = isNumber ? String(Number(value.toFixed(3))) : String(value);
  const holder = useRef<HTMLLabelElement>(null);
  const input = (): HTMLInputElement => holder.current?.control as HTMLInputElement;
  const show = (): void => {
    input().value = text;
  };
  useLayoutEffect(show, [text]);
  const typed = (sheet: Sheet): Sheet => {
    const entered = input().value.trim();
    return entered === '' ? sheet : write(sheet, (isNumber ? Number(entered) : entered) as T);
  };
  const Input = isNumber ? NumberInput : 'input';
  const handlers = {
    onInput: () => editor.document.type(typed(editor.document.sheet.peek())),
    onChange() {
      editor.edit(typed);
      // A value that was refused goes back to what the draft has.
      show();
    },
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Enter' && input().blur(),
  };
  return (
    <label ref={holder} class={isNumber ? '' : 'whole'}>
      {label}
      <Input step="any" maxLength={LIMITS.nameLength} {...handlers} />
    </label>
  );
}

function ChoiceField({
  editor,
  label,
  value,
  write,
  options,
}: FieldProps<string> & { options: readonly string[] }): JSX.Element {
  return (
    <label>
      {label}
      <Select
        label={label}
        options={options.map((each) => [capitalised(each), each])}
        value={value}
        choose={(chosen) => editor.edit((sheet) => write(sheet, chosen))}
      />
    </label>
  );
}

function ItemFields({ editor, item }: { editor: EditorState; item: Item }): JSX.Element {
  const { draft } = editor.document.shown.value;
  const data = (item.list === 'start'
    ? draft.start
    : draft[item.list][item.index]) as unknown as Record<string, number> & { kind: string };
  const set =
    (key: string) =>
    (sheet: Sheet, value: unknown): Sheet =>
      amend(sheet, item, { [key]: value });
  const index = item.index ?? 0;
  const moveTo =
    (place: number) =>
    (sheet: Sheet): Sheet =>
      reorderGate(sheet, index, place);
  return (
    <>
      {(item.list === 'start' ? ['x', 'y', 'heading'] : ['x', 'y', 'w', 'h']).map((key) => (
        <Field editor={editor} label={FIELD_NAMES[key]} value={data?.[key] ?? 0} write={set(key)} />
      ))}
      {item.list === 'surfaces' && (
        <ChoiceField
          editor={editor}
          label="Kind"
          options={Object.keys(SURFACES)}
          value={data.kind}
          write={set('kind')}
        />
      )}
      {item.list === 'checkpoints' && (
        <>
          <Field
            editor={editor}
            label="Number"
            value={index + 1}
            write={(sheet, number) => moveTo(number - 1)(sheet)}
          />
          <span />
          <Button onClick={() => editor.edit(moveTo(index - 1))}>Earlier</Button>
          <Button onClick={() => editor.edit(moveTo(index + 1))}>Later</Button>
        </>
      )}
    </>
  );
}

export function SelectionFields({ editor }: { editor: EditorState }): JSX.Element {
  const { selection } = editor.document.sheet.value;
  const { duplicate, remove } = commandsFor(editor);
  const item = selection.length === 1 ? selection[0] : undefined;
  return (
    <section class="fields" aria-label="Selection" hidden={selection.length === 0}>
      <h2>{item ? ITEM_NAMES[item.list] : `${selection.length} selected`}</h2>
      {item && <ItemFields key={item.list} editor={editor} item={item} />}
      {item?.list !== 'start' && (
        <Button title="Ctrl+D" onClick={duplicate}>
          Duplicate
        </Button>
      )}
      <Button onClick={remove}>Delete</Button>
    </section>
  );
}

export function TrackFields({ editor }: { editor: EditorState }): JSX.Element {
  const { name, size, laps, setting } = editor.document.draft.value;
  const set =
    (key: string) =>
    (sheet: Sheet, value: unknown): Sheet => ({
      ...sheet,
      draft: { ...sheet.draft, [key]: value },
    });
  return (
    <section class="fields" aria-label="Track">
      <h2>Track</h2>
      <Field editor={editor} label="Name" value={name} write={set('name')} />
      {(['w', 'h'] as const).map((side) => (
        <Field
          editor={editor}
          label={FIELD_NAMES[`size.${side}`]}
          value={size[side]}
          write={(sheet, length) => set('size')(sheet, { ...sheet.draft.size, [side]: length })}
        />
      ))}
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
