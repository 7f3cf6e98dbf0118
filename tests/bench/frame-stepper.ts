/**
 * Runs in the page before its scripts. It gives the page a global `stepFrames(count)`, which runs
 * that many frames, of 1/60 s unless `ms` is given, and returns the most draw calls in one. Draws are counted and then
 * dropped, since a software renderer would take minutes over thousands of frames. The global
 * `gpuObjects` is the number of WebGL objects that are alive.
 */
export function installFrameStepper(): void {
  let draws = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) => /^draw(Arrays|Elements|Range)/.test(key))) {
    gl[name] = () => void draws++;
  }
  gl.clear = () => {};
  // Without this extension, three.js makes every draw through the methods above.
  const { getExtension } = gl;
  gl.getExtension = function (name) {
    return name === 'WEBGL_multi_draw' ? null : getExtension.call(this, name);
  };

  window.gpuObjects = 0;
  for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer']) {
    for (const [name, change] of [
      [`create${kind}`, 1],
      [`delete${kind}`, -1],
    ] as const) {
      const real = gl[name];
      gl[name] = function (...args: unknown[]) {
        window.gpuObjects += change;
        return real.apply(this, args);
      };
    }
  }

  let now = 0;
  let lastId = 0;
  const waiting = new Map<number, FrameRequestCallback>();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  window.stepFrames = (count: number, ms = 1000 / 60): number => {
    let most = 0;
    for (let frame = 0; frame < count; frame++) {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += ms;
      draws = 0;
      for (const callback of callbacks) callback(now);
      most = Math.max(most, draws);
    }
    return most;
  };
}
