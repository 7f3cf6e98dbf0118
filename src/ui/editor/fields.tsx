// Labelled inputs that show a part of the draft and edit it.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { LIMITS } from '../../formats/limits.ts';
import { NumberInput, type Options, Select } from '../kit/controls.tsx';
import { capitalised } from '../kit/format.ts';
import type { EditorState } from './editor-state.ts';
import type { DraftState } from './edits.ts';

interface FieldProps<T> {
  editor: EditorState;
  label: string;
  /** Undefined if the selected items differ in it. */
  value: T | undefined;
  write(state: DraftState, value: T): DraftState;
}

/** What is typed is saved at once, and becomes one step to undo when the field is left. */
export function Field<T extends string | number>({
  editor,
  label,
  value,
  write,
  isWhole,
  onDone,
}: FieldProps<T> & { isWhole?: boolean; onDone?(): void }): JSX.Element {
  const isNumber = typeof value !== 'string';
  const text = String(typeof value === 'number' ? Number(value.toFixed(3)) : (value ?? ''));
  const holder = useRef<HTMLLabelElement>(null);
  const input = (): HTMLInputElement => holder.current?.control as HTMLInputElement;
  const show = (): void => {
    input().value = text;
  };
  useLayoutEffect(show, [text]);
  const typed = (state: DraftState): DraftState => {
    const entered = input().value.trim();
    return entered === '' ? state : write(state, (isNumber ? Number(entered) : entered) as T);
  };
  const Input = isNumber ? NumberInput : 'input';
  const handlers = {
    onInput: () => editor.document.type(typed(editor.document.state.peek())),
    onChange() {
      editor.edit(typed);
      // A value that was refused goes back to what the draft has.
      show();
      onDone?.();
    },
    onKeyDown: ({ key }: KeyboardEvent) => key === 'Enter' && input().blur(),
  };
  return (
    <label ref={holder} class={isWhole ? 'whole' : ''}>
      {label}
      <Input
        step="any"
        placeholder={value === undefined ? 'Mixed' : undefined}
        maxLength={LIMITS.nameLength}
        {...handlers}
      />
    </label>
  );
}

export function ChoiceField({
  editor,
  label,
  value,
  write,
  options,
}: FieldProps<string> & { options: readonly string[] }): JSX.Element {
  const named: Options<string | undefined> = options.map((each) => [capitalised(each), each]);
  return (
    <label>
      {label}
      <Select
        label={label}
        options={value === undefined ? [['Mixed', undefined], ...named] : named}
        value={value}
        choose={(chosen) => chosen && editor.edit((state) => write(state, chosen))}
      />
    </label>
  );
}
