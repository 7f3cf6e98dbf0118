export interface MeteredFrame {
  /** Milliseconds: when it began, and how long its animation callbacks ran. */
  time: number;
  script: number;
  draws: number;
  triangles: number;
}

/**
 * Runs in the page before its scripts, and leaves time alone. The global `meter(ms, isDrawn)`
 * resolves to the next 20 or more frames, over `ms`. Unless `isDrawn`, draws are counted and dropped, so that
 * waiting for a software renderer is not taken for script. Between calls the page gets no frames,
 * and so leaves the machine to the page that it is compared with.
 */
export function installFrameMeter(): void {
  let frame: MeteredFrame = { time: 0, script: 0, draws: 0, triangles: 0 };
  let isDrawing = false;
  const gl = WebGL2RenderingContext.prototype;
  // For each way to draw: which arguments count its vertices and its instances.
  const draws = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
    clear: [],
  };
  for (const [name, [vertices, instances]] of Object.entries(draws)) {
    const real = gl[name];
    gl[name] = function (...args: number[]) {
      if (vertices) {
        frame.draws++;
        frame.triangles += (args[vertices] / 3) * (instances ? args[instances] : 1);
      }
      if (isDrawing) real.apply(this, args);
    };
  }

  const nextFrame = window.requestAnimationFrame.bind(window);
  let waiting: FrameRequestCallback[] = [];
  let stopped = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.meter = async (ms: number, isDrawn: boolean): Promise<MeteredFrame[]> => {
    const frames: MeteredFrame[] = [];
    isDrawing = isDrawn;
    await new Promise<void>((resolve) => {
      const run = (time: number): void => {
        frame = { time, script: 0, draws: 0, triangles: 0 };
        frames.push(frame);
        const [due, elapsed] = [waiting, time - frames[0].time];
        waiting = [];
        const start = performance.now();
        for (const callback of due) callback(stopped + elapsed);
        frame.script = performance.now() - start;
        if (elapsed < ms || frames.length < 20) return void nextFrame(run);
        stopped += elapsed;
        resolve();
      };
      nextFrame(run);
    });
    return frames;
  };
}
