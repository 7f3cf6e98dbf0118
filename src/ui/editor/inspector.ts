// Exact numbers, for the selection and for the track as a whole.

import { computed, untracked } from '@preact/signals-core';
import { LIMITS } from '../../formats/limits.ts';
import type { Draft } from '../../formats/track-file.ts';
import { SETTINGS, SURFACES } from '../../sim/track.ts';
import { button, fill, h, select } from '../kit/dom.ts';
import { capitalised } from '../kit/format.ts';
import { Scope } from '../kit/scope.ts';
import { commandsFor } from './commands.ts';
import type { EditorState } from './editor-state.ts';
import { amend, type Item, reorderGate, type Sheet } from './edits.ts';
import { FIELD_NAMES, ITEM_NAMES } from './wording.ts';

type Read<T> = (sheet: Sheet) => T;
type Write<T> = (sheet: Sheet, value: T) => Sheet;

class Form {
  constructor(
    private readonly editor: EditorState,
    private readonly scope: Scope,
  ) {}

  number(label: string, read: Read<number | undefined>, write: Write<number>): HTMLElement {
    const input = h('input', { type: 'number', step: 'any', wheel: () => input.blur() });
    const show = (sheet: Sheet): string => String(Number(read(sheet)?.toFixed(3) ?? 0));
    return this.field(label, input, show, (sheet, text) =>
      text === '' ? sheet : write(sheet, Number(text)),
    );
  }

  text(label: string, read: Read<string>, write: Write<string>): HTMLElement {
    return this.field(label, h('input', { maxlength: LIMITS.nameLength }), read, write);
  }

  choice(
    label: string,
    options: readonly string[],
    read: Read<unknown>,
    write: Write<unknown>,
  ): HTMLElement {
    const { editor, scope } = this;
    const chosen = computed(() => read(editor.document.shown.value));
    const choose = (value: unknown): void => editor.edit((sheet) => write(sheet, value));
    const list = select<unknown>(
      label,
      options.map((each) => [capitalised(each), each]),
      chosen,
      { choose, scope },
    );
    return h('label', {}, label, list);
  }

  private field(
    label: string,
    input: HTMLInputElement,
    read: Read<string>,
    write: Write<string>,
  ): HTMLElement {
    const { editor } = this;
    const text = computed(() => read(editor.document.shown.value));
    const show = (): void => {
      input.value = text.value;
    };
    this.scope.effect(show);
    input.addEventListener('input', () =>
      editor.document.type(write(editor.document.sheet.peek(), input.value)),
    );
    input.addEventListener('change', () => {
      editor.edit((sheet) => write(sheet, input.value));
      // A value that was refused goes back to what the draft has.
      show();
    });
    input.addEventListener('keydown', (event) => event.key === 'Enter' && input.blur());
    return h('label', {}, label, input);
  }
}

/** The fields of the lone selected item, wherever it is in its list. */
function itemFields(form: Form, editor: EditorState, list: Item['list']): HTMLElement[] {
  const fieldOf =
    (key: string): Read<number | undefined> =>
    ({ draft, selection: [item] }) => {
      const data: object | undefined =
        item && (item.list === 'start' ? draft.start : draft[item.list][item.index]);
      return (data as Record<string, number> | undefined)?.[key];
    };
  const setField =
    (key: string): Write<unknown> =>
    (sheet, value) =>
      amend(sheet, sheet.selection[0], { [key]: value });
  const keys = list === 'start' ? ['x', 'y', 'heading'] : ['x', 'y', 'w', 'h'];
  const fields = keys.map((key) => form.number(FIELD_NAMES[key], fieldOf(key), setField(key)));
  if (list === 'surfaces')
    fields.push(form.choice('Kind', Object.keys(SURFACES), fieldOf('kind'), setField('kind')));
  if (list !== 'checkpoints') return fields;

  const indexOf = (sheet: Sheet): number => sheet.selection[0]?.index ?? 0;
  const moveBy = (by: number) => (): void =>
    editor.edit((sheet) => reorderGate(sheet, indexOf(sheet), indexOf(sheet) + by));
  const order = form.number(
    'Number',
    (sheet) => indexOf(sheet) + 1,
    (sheet, number) => reorderGate(sheet, indexOf(sheet), number - 1),
  );
  return [...fields, order, h('span'), button('Earlier', moveBy(-1)), button('Later', moveBy(1))];
}

export function selectionSection(editor: EditorState, scope: Scope): HTMLElement {
  const element = h('section', { class: 'fields', 'aria-label': 'Selection' });
  const commands = commandsFor(editor);
  // The fields are rebuilt only when another kind of thing is selected, so typing keeps its focus.
  const subject = computed(() => {
    const { selection } = editor.document.sheet.value;
    return selection.length === 1 ? selection[0].list : selection.length;
  });
  scope.effect(() => {
    const chosen = subject.value;
    const inner = new Scope();
    const fields =
      typeof chosen === 'number'
        ? []
        : untracked(() => itemFields(new Form(editor, inner), editor, chosen));
    const title = h(
      'h2',
      {},
      typeof chosen === 'number' ? `${chosen} selected` : ITEM_NAMES[chosen],
    );
    fill(
      element,
      title,
      ...fields,
      chosen !== 'start' && button('Duplicate', commands.duplicate, { title: 'Ctrl+D' }),
      button('Delete', commands.remove),
    );
    element.hidden = chosen === 0;
    return () => inner.end();
  });
  return element;
}

export function trackSection(editor: EditorState, scope: Scope): HTMLElement {
  const form = new Form(editor, scope);
  const set =
    <T>(fields: (value: T, draft: Draft) => object): Write<T> =>
    (sheet, value) => ({ ...sheet, draft: { ...sheet.draft, ...fields(value, sheet.draft) } });
  const name = form.text(
    'Name',
    ({ draft }) => draft.name,
    set((value: string, draft) => ({ name: value.trim() || draft.name })),
  );
  name.className = 'whole';
  const side = (key: 'w' | 'h'): HTMLElement =>
    form.number(
      FIELD_NAMES[`size.${key}`],
      ({ draft }) => draft.size[key],
      set((value: number, { size }) => ({ size: { ...size, [key]: value } })),
    );
  return h(
    'section',
    { class: 'fields', 'aria-label': 'Track' },
    h('h2', {}, 'Track'),
    name,
    side('w'),
    side('h'),
    form.number(
      'Laps',
      ({ draft }) => draft.laps,
      set((laps) => ({ laps })),
    ),
    form.choice(
      'Setting',
      SETTINGS,
      ({ draft }) => draft.setting,
      set((setting) => ({ setting })),
    ),
  );
}
