import './settings.css';
import type { App } from '../../app/app.ts';
import { showDialog } from '../kit/dialog.ts';
import { h } from '../kit/dom.ts';
import { Scope } from '../kit/scope.ts';
import type { Section } from './fields.ts';

const SECTIONS = import.meta.glob<Section>('./*-section.ts', { eager: true, import: 'section' });

export function showSettings(app: App): void {
  const scope = new Scope();
  const sections = Object.values(SECTIONS)
    .reverse()
    .map(({ title, build }) =>
      h('section', { class: 'options' }, h('h3', {}, title), ...build(app, scope)),
    );
  showDialog(app, 'Settings', ...sections).addEventListener('close', () => scope.end());
}
