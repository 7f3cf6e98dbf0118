import { build } from 'vite';

/** A module as one script, since the test runner's module wrappers slow the simulation fourfold. */
export async function bundle(entry: string) {
  const [built] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { lib: { entry, name: 'bundled', formats: ['iife'] }, write: false, minify: false },
  });
  return new Function(`${built.output[0].code};return bundled`)();
}
