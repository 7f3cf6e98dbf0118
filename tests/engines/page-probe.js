// Runs in the page, before the game. Frames come only when the test asks, and are drawn only for a
// picture. Faults are gathered here, since classic WebDriver cannot read the console.

(() => {
  const probe = { problems: [] };
  window.probe = probe;
  localStorage.clear();

  addEventListener('error', ({ message }) => probe.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => probe.problems.push(String(reason)));
  // This is how three.js reports a shader that does not compile.
  console.error = (...parts) => probe.problems.push(parts.join(' '));

  let now = 0;
  let waiting = [];
  let isDrawing = false;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  probe.frames = (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      now += ms;
      const due = waiting;
      waiting = [];
      for (const callback of due) callback(now);
    }
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((key) => /^(draw(Arrays|Elements)|clear$)/.test(key))) {
    const real = gl[name];
    gl[name] = function (...args) {
      if (isDrawing) real.apply(this, args);
    };
  }

  /** Resolves once the game has been told of the new size. */
  probe.sizeStage = (width, height) => {
    const stage = document.querySelector('#stage');
    Object.assign(stage.style, { width: `${width}px`, height: `${height}px` });
    return new Promise((resolve) => new ResizeObserver(() => resolve(null)).observe(stage));
  };

  /** Draws a frame, and returns the mean red, green and blue of each of `cells` × `cells` parts. */
  probe.picture = (cells) => {
    isDrawing = true;
    probe.frames(1, 1000 / 60);
    isDrawing = false;
    const canvas = document.querySelector('#stage canvas');
    const { width, height } = canvas;
    const error = canvas.getContext('webgl2').getError();
    if (error) probe.problems.push(`WebGL error ${error}`);
    const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext(
      '2d',
    );
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    const sums = Array.from({ length: cells * cells }, () => [0, 0, 0, 0]);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const sum =
          sums[Math.floor((y * cells) / height) * cells + Math.floor((x * cells) / width)];
        for (let part = 0; part < 3; part++) sum[part] += data[4 * (y * width + x) + part];
        sum[3]++;
      }
    }
    return sums.flatMap(([r, g, b, pixels]) => [r / pixels, g / pixels, b / pixels]);
  };

  /** The middle of the button with that name, if one can be clicked. */
  probe.button = (name) => {
    for (const button of document.querySelectorAll('button')) {
      if ((button.getAttribute('aria-label') ?? button.textContent) !== name) continue;
      const { left, top, width, height } = button.getBoundingClientRect();
      const middle = [Math.round(left + width / 2), Math.round(top + height / 2)];
      if (button.contains(document.elementFromPoint(...middle))) return middle;
    }
    return null;
  };

  /** An element's box, and the height that it has when its content alone decides. */
  probe.box = (selector) => {
    const element = document.querySelector(selector);
    const { left, top, right, bottom, height } = element.getBoundingClientRect();
    const spill = element.scrollWidth - element.clientWidth;
    element.style.height = 'auto';
    element.style.bottom = 'auto';
    const needed = element.getBoundingClientRect().height;
    element.style.height = '';
    element.style.bottom = '';
    return { left, top, right, bottom, height, needed, spill };
  };
})();
