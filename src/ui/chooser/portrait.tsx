import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Paint } from '../../render/paints.ts';
import { bodyOf } from '../../render/two-axle/fetch.ts';
import type { Vehicle } from '../../sim/mode.ts';
import { PORTRAIT, portraitOf } from './car-picture.ts';

export function Portrait({ vehicle, paint }: { vehicle: Vehicle; paint: Paint }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const body = bodyOf(vehicle);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (body) pen?.putImageData(new ImageData(portraitOf(body, paint), PORTRAIT.w), 0, 0);
  }, [body, paint]);
  return <canvas ref={canvas} width={PORTRAIT.w} height={PORTRAIT.h} />;
}
