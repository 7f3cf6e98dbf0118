import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Imported } from '../../authoring/tiled/import.ts';
import type { LayerUse } from '../../authoring/tiled/layer-uses.ts';
import type { LayerRoles } from '../../authoring/tiled/roles.ts';
import { LAYER_ROLES, type LayerRole } from '../../authoring/tiled/roles.ts';
import { InputError } from '../../formats/input-error.ts';
import { shorten } from '../../formats/schema.ts';
import type { Draft } from '../../formats/track-file.ts';
import { Button, type Options, Select, Table } from '../kit/controls.tsx';

/** Rows in the table of layers; a map may have thousands. */
const MOST_LAYERS = 100;
const ROLE_NAMES: Record<LayerRole, string> = {
  wall: 'Walls',
  gate: 'Gates',
  finish: 'Finish line',
  start: 'Start',
  road: 'Road',
  gravel: 'Gravel',
  grass: 'Grass',
  ice: 'Ice',
  skip: 'Skip',
};

export function hasNews(imported: Imported): boolean {
  return sectionsOf(imported).length > 0;
}

/** What did not carry over from a map, and a choice of roles if a layer was skipped or guessed. */
export function ImportCard(props: {
  first: Imported;
  importWith(layers: LayerRoles): Imported;
  /** With the track that the chosen roles give, if any were chosen. */
  done(draft?: Draft): void;
}): JSX.Element {
  const { first, importWith, done } = props;
  const chosen = useSignal<LayerRoles>(new Map());
  const latest = useSignal<Imported | InputError>(first);
  const choose = (name: string, role: LayerRole | undefined): void => {
    const roles = new Map(chosen.value);
    if (role) roles.set(name, role);
    else roles.delete(name);
    chosen.value = roles;
    try {
      latest.value = importWith(roles);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      latest.value = error;
    }
  };
  const result = latest.value;
  const isRefused = result instanceof InputError;
  const sections: Section[] = isRefused ? [['Not possible', [result.message]]] : sectionsOf(result);
  const rows = first.layers
    .slice(0, MOST_LAYERS)
    .map((layer, index) => [
      shorten(layer.name) || 'Without a name',
      <Select
        label={`Role of ${shorten(layer.name)}`}
        options={optionsFor(
          isRefused || chosen.value.has(layer.name) ? layer : result.layers[index],
        )}
        value={chosen.value.get(layer.name)}
        choose={(role) => choose(layer.name, role)}
      />,
    ]);
  const isInDoubt = first.layers.some(({ roles, isGuessed }) => isGuessed || roles.length === 0);
  return (
    <>
      {!isRefused && <p role="status">{summaryOf(result.draft)}</p>}
      {isInDoubt && <Table label="Layers" heads={['Layer', 'Role']} rows={rows} />}
      {sections.flatMap(([title, lines]) => [
        <h3>{title}</h3>,
        <ul class="report">
          {lines.map((line) => (
            <li>{line}</li>
          ))}
        </ul>,
      ])}
      <div class="actions">
        <Button
          class="primary"
          disabled={isRefused}
          onClick={() => done(isRefused || chosen.value.size === 0 ? undefined : result.draft)}
        >
          OK
        </Button>
      </div>
    </>
  );
}

type Section = [title: string, lines: string[]];

function sectionsOf({ missing, notes, skipped }: Imported): Section[] {
  const all = { 'Still needed': missing, Notes: notes, Skipped: skipped };
  return Object.entries(all).filter(([, lines]) => lines.length > 0);
}

function optionsFor({ roles, isGuessed }: LayerUse): Options<LayerRole | undefined> {
  const names = roles.map((role) => ROLE_NAMES[role]).join(', ');
  const found = names ? `${names} (${isGuessed ? 'guessed' : 'as named'})` : 'Not used';
  return [[found, undefined], ...LAYER_ROLES.map((role) => [ROLE_NAMES[role], role] as const)];
}

function summaryOf({ roads = [], walls, checkpoints, surfaces }: Draft): string {
  const parts = Object.entries({ road: roads, wall: walls, gate: checkpoints, surface: surfaces })
    .filter(([, { length }]) => length > 0)
    .map(([noun, { length }]) => `${length} ${noun}${length > 1 ? 's' : ''}`);
  return `The map gives ${parts.join(', ') || 'an empty ground'}.`;
}
