/**
 * Runs in the page, and gives it `layoutFaults`, which lists all that is wrong for a finger with
 * the controls in front: those of the open dialog or menu, or else of the whole page.
 */
export function installLayoutFaults() {
  const FINGER = 44;
  const SLACK = 0.6;
  const CONTROLS = 'button, select, input, textarea, summary, a[href], .lil-slider, .thumbs > *';
  const FIELDS = 'select, textarea, input:not([type=checkbox], [type=range])';

  const nameOf = (element) => {
    const words = element.ariaLabel ?? (element.closest('.lil-controller') ?? element).textContent;
    return `${element.localName} “${words.slice(0, 20) || element.className}”`;
  };
  const common = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return { left, top, right, bottom, width: right - left, height: bottom - top };
  };
  const isSomething = ({ width, height }) => width > SLACK && height > SLACK;

  let styles;
  const styleOf = (element) => {
    if (!styles.has(element)) {
      const { overflowX, overflowY, opacity } = getComputedStyle(element);
      styles.set(element, { overflowX, overflowY, opacity });
    }
    return styles.get(element);
  };

  /** From the element outwards, as far as the page, dialog or menu that holds it. */
  function lineOf(element) {
    const isOutermost = element.matches('body, dialog, [popover]');
    return isOutermost ? [element] : [element, ...lineOf(element.parentElement)];
  }

  function targetOf(control) {
    const element = (control.type === 'checkbox' && control.closest('label')) || control;
    const holders = lineOf(element)
      .slice(1)
      .filter((holder) => styleOf(holder).overflowY !== 'visible');
    return { element, holders };
  }

  function partInSight({ element, holders }) {
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    return [element, ...holders].map((each) => each.getBoundingClientRect()).reduce(common, screen);
  }

  /** Only as a finger could: a script can also scroll what has `overflow: hidden`. */
  function scrollTo({ element, holders }, scrolled) {
    for (const holder of holders) {
      const [box, frame] = [element.getBoundingClientRect(), holder.getBoundingClientRect()];
      const { overflowX, overflowY } = styleOf(holder);
      if (!scrolled.has(holder)) scrolled.set(holder, [holder.scrollLeft, holder.scrollTop]);
      if (overflowX === 'auto' && (box.left < frame.left || box.right > frame.right))
        holder.scrollLeft += (box.left + box.right - frame.left - frame.right) / 2;
      if (overflowY === 'auto' && (box.top < frame.top || box.bottom > frame.bottom))
        holder.scrollTop += (box.top + box.bottom - frame.top - frame.bottom) / 2;
    }
  }

  function* reachFaults(target, scrolled) {
    const { element } = target;
    scrollTo(target, scrolled);
    const [box, seen] = [element.getBoundingClientRect(), partInSight(target)];
    if (seen.width < box.width - 1 || seen.height < Math.min(box.height, FINGER) - 1) {
      yield 'is cut off';
      return;
    }
    // lil-gui lets no pointer at a disabled row.
    if (element.closest('.lil-disabled')) return;
    const hit = document.elementFromPoint(seen.left + seen.width / 2, seen.top + seen.height / 2);
    if (!element.contains(hit)) yield `is under ${nameOf(hit)}`;
  }

  function* shapeFaults(element) {
    const { width, height } = element.getBoundingClientRect();
    if (Math.min(width, height) < FINGER - SLACK) yield 'is smaller than a finger';
    if (element.matches(FIELDS) && Number.parseFloat(getComputedStyle(element).fontSize) < 16)
      yield 'has text under 16 px';
    const spills = element.scrollWidth > element.clientWidth + 1;
    if (element.matches('button') && spills && styleOf(element).overflowX === 'visible')
      yield 'is narrower than its words';
    // lil-gui draws a face of its own over a list that is itself unseen.
    const face = element.matches('.lil-option select') ? element.nextElementSibling : element;
    if (lineOf(face).some((each) => styleOf(each).opacity < 0.4)) yield 'takes input unseen';
  }

  function* overlaps(targets) {
    const shown = targets
      .map((target) => ({ ...target, seen: partInSight(target) }))
      .filter(({ seen }) => isSomething(seen));
    for (const [index, a] of shown.entries()) {
      for (const b of shown.slice(0, index)) {
        const isNested = a.element.contains(b.element) || b.element.contains(a.element);
        if (!isNested && isSomething(common(a.seen, b.seen)))
          yield `${nameOf(a.element)} overlaps ${nameOf(b.element)}`;
      }
    }
  }

  /** `figures` selects what takes no input but must be there to read. */
  window.layoutFaults = (figures = []) => {
    styles = new Map();
    const front = document.querySelector(':modal, :popover-open') ?? document.body;
    const shown = (selector) =>
      [...front.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({ visibilityProperty: true }))
        .filter((each) => !each.closest('[inert]'))
        .map(targetOf);
    const controls = shown(CONTROLS);
    const faults = [...overlaps([...controls, ...shown('.notice, .curtain > .card, .replay-bar')])];
    if (controls.length === 0) faults.push('there are no controls');
    const scrolled = new Map();
    for (const target of controls) {
      for (const fault of [...shapeFaults(target.element), ...reachFaults(target, scrolled)])
        faults.push(`${nameOf(target.element)} ${fault}`);
    }
    for (const selector of figures) {
      const [figure] = shown(selector);
      const found = figure ? reachFaults(figure, scrolled) : ['is missing'];
      for (const fault of found) faults.push(`${selector} ${fault}`);
    }
    for (const [holder, place] of scrolled) holder.scrollTo(...place);
    return faults;
  };
}
