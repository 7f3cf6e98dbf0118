import type { XmlElement } from '@rgrove/parse-xml';
import svgpath from 'svgpath';
import { InputError } from '../../formats/input-error.ts';
import { LIMITS } from '../../formats/limits.ts';
import { shorten } from '../../formats/schema.ts';
import { boundsOf } from '../bounds.ts';
import { childrenOf, rootOf, tagOf } from '../xml.ts';
import { between, type Figure, type Line, type Outline, type Place } from './line.ts';

/** What an element takes from those round it. */
interface Context {
  transform: string;
  name?: string;
  isStroked: boolean;
  /** It is drawn by a `use`. */
  isUsed?: boolean;
  depth: number;
}

const GROUPS = ['svg', 'g', 'a', 'switch'];
const DEEPEST = 100;
/** Characters of shapes and transforms, counted each time that they are used, and one element's cost. */
const MOST_DRAWN = 3 * LIMITS.bytes;
const ELEMENT_COST = 50;
/** Straight pieces for a curve; fewer in a large file, whose curves are small. */
const CURVE_PIECES = { few: 3, many: 16, largeFile: 500_000 };
/** A circuit is mostly a stroked path. Fills, plain shapes and frames are mostly decoration. */
const WEIGHTS = { filled: 0.5, plain: 0.3, frame: 0.15 };

export function readSvg(text: string): Outline {
  const root = rootOf(text, true);
  const named = new Map<string, XmlElement>();
  for (const waiting = [root]; waiting.length > 0; ) {
    const element = waiting.pop() as XmlElement;
    named.set(`#${element.attributes.id}`, element);
    for (const child of childrenOf(element)) waiting.push(child);
  }
  const pieces = text.length > CURVE_PIECES.largeFile ? CURVE_PIECES.few : CURVE_PIECES.many;
  const figures: Figure[] = [];
  let drawn = 0;

  const visit = (element: XmlElement, outer: Context): void => {
    if (styleOf(element, 'display') === 'none' || styleOf(element, 'visibility') === 'hidden')
      return;
    const [tag, { attributes }] = [tagOf(element), element];
    const context = contextOf(element, outer);
    const path = pathOf(element);
    drawn += ELEMENT_COST + element.children.length + context.transform.length + path.length;
    if (drawn > MOST_DRAWN || context.depth > DEEPEST)
      throw new InputError('', 'this SVG has too many shapes; keep only the circuit in it');
    const used = tag === 'use' && named.get(attributes.href ?? attributes['xlink:href']);
    if (used) visit(used, context);
    if (GROUPS.includes(tag) || (tag === 'symbol' && outer.isUsed))
      for (const child of childrenOf(element)) visit(child, context);
    if (!path) return;
    const weight =
      (context.isStroked ? 1 : WEIGHTS.filled) *
      (/^(rect|circle|ellipse)$/.test(tag) ? WEIGHTS.plain : 1);
    for (const { places, closed } of subpathsOf(path, context, pieces))
      figures.push({
        places,
        closed,
        name: context.name,
        weight: weight * (isFrame(places) ? WEIGHTS.frame : 1),
      });
  };

  visit(root, { transform: '', isStroked: false, depth: 0 });
  if (figures.length === 0)
    throw new InputError('', 'this SVG has no visible path or shape to make a road of');
  return { figures, isInMetres: false };
}

function contextOf(element: XmlElement, outer: Context): Context {
  const { transform = '', id, 'inkscape:label': label = id } = element.attributes;
  const [x, y] = numbersOf(element, 'x', 'y');
  const shift = tagOf(element) === 'use' ? ` translate(${x} ${y})` : '';
  const stroke = styleOf(element, 'stroke');
  // A style sheet may give it a stroke.
  const isOutlined = styleOf(element, 'fill') === 'none' || 'class' in element.attributes;
  return {
    transform: `${outer.transform} ${transform}${shift}`.trim(),
    name: outer.depth > 0 ? (label ?? outer.name) : undefined,
    isStroked: stroke ? stroke !== 'none' : outer.isStroked || isOutlined,
    isUsed: shift !== '',
    depth: outer.depth + 1,
  };
}

function styleOf({ attributes }: XmlElement, property: string): string | undefined {
  const rule = attributes.style?.split(';').find((each) => each.split(':')[0].trim() === property);
  return (rule?.split(':')[1] ?? attributes[property])?.trim();
}

function numbersOf({ attributes }: XmlElement, ...names: string[]): number[] {
  return names.map((name) => Number.parseFloat(attributes[name]) || 0);
}

/** Any shape as path data; empty for what is not a shape. */
function pathOf(element: XmlElement): string {
  const { d = '', points } = element.attributes;
  switch (tagOf(element)) {
    case 'path':
      return d.trim();
    case 'polyline':
      return points ? `M${points}` : '';
    case 'polygon':
      return points ? `M${points}Z` : '';
    case 'line':
      return `M${numbersOf(element, 'x1', 'y1', 'x2', 'y2').join(' ')}`;
    case 'circle':
    case 'ellipse': {
      const [x, y, r, rx, ry] = numbersOf(element, 'cx', 'cy', 'r', 'rx', 'ry');
      const [a, b] = [r || rx, r || ry];
      return roundedBox(x - a, y - b, 2 * a, 2 * b, a, b);
    }
    case 'rect': {
      const [x, y, w, h, rx, ry] = numbersOf(element, 'x', 'y', 'width', 'height', 'rx', 'ry');
      return roundedBox(x, y, w, h, Math.min(rx || ry, w / 2), Math.min(ry || rx, h / 2));
    }
    default:
      return '';
  }
}

function roundedBox(x: number, y: number, w: number, h: number, rx: number, ry: number): string {
  const arc = `A${rx} ${ry} 0 0 1`;
  return (
    `M${x + w / 2} ${y}H${x + w - rx}${arc} ${x + w} ${y + ry}V${y + h - ry}${arc} ${x + w - rx} ${y + h}` +
    `H${x + rx}${arc} ${x} ${y + h - ry}V${y + ry}${arc} ${x + rx} ${y}Z`
  );
}

function subpathsOf(data: string, { transform, name }: Context, pieces: number): Line[] {
  const path = svgpath(data);
  if (path.err) {
    const cause = shorten(path.err.replace('SvgPath: ', ''));
    throw new InputError(
      '',
      `${name ? `the path "${shorten(name)}"` : 'a path'} is broken: ${cause}`,
    );
  }
  const lines: Line[] = [];
  const plain = path.abs().unshort().unarc().transform(transform);
  plain.iterate(([command, ...values], _, x, y) => {
    const numbers = values as number[];
    if (command === 'H') numbers.push(y);
    if (command === 'V') numbers.unshift(x);
    const controls = [{ x, y, width: 1 }];
    for (let i = 0; i < numbers.length; i += 2)
      controls.push({ x: numbers[i], y: numbers[i + 1], width: 1 });
    if (command === 'M') return void lines.push({ places: [controls[1]], closed: false });
    if (lines[lines.length - 1].closed) lines.push({ places: [controls[0]], closed: false });
    const line = lines[lines.length - 1];
    line.closed = controls.length === 1;
    if (controls.length === 2) line.places.push(controls[1]);
    if (controls.length > 2)
      for (let i = 1; i <= pieces; i++) line.places.push(bezier(controls, i / pieces));
  });
  return lines;
}

function bezier(controls: Place[], t: number): Place {
  if (controls.length === 1) return controls[0];
  return bezier(
    controls.slice(1).map((next, i) => between(controls[i], next, t)),
    t,
  );
}

/** Whether it keeps to the edge of its own box, as a background or a border does. */
function isFrame(places: Place[]): boolean {
  const { x, y, w, h } = boundsOf(places);
  const margin = 0.03 * Math.min(w, h);
  const isAtEdge = (at: Place): boolean =>
    Math.min(at.x - x, x + w - at.x, at.y - y, y + h - at.y) < margin;
  return places.every(
    (place, i) => isAtEdge(place) && isAtEdge(between(place, places[i + 1] ?? place, 0.5)),
  );
}
