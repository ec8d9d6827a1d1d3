/** Runs in the page. Lists what is clipped, overlapping, out of reach or too small in the topmost screen or box. */
export function faultsOfScreen({ insets = {}, leastPixels = 0 } = {}) {
  const SLACK = 1;
  const CONTROLS = 'button, input, a[href], [role=option]';
  const root = [...document.querySelectorAll('.title-screen, .activity, .screen, .veil')].at(-1);
  const faults = new Set();
  const nameOf = (element) => `"${(element.ariaLabel ?? element.textContent).trim().slice(0, 30) || element.name}"`;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]');
  const around = (element) => (element && element !== root ? [element, ...around(element.parentElement)] : []);
  const meet = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const sticksOut = (box, of, ...sides) => sides.some((side) => Math.abs(meet(box, of)[side] - box[side]) > SLACK);
  const { top = 0, left = 0, right = 0, bottom = 0 } = insets;
  const safe = { left, top, right: innerWidth - right, bottom: innerHeight - bottom };

  for (const animation of document.getAnimations())
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();

  /** A line's box is as tall as its font, which is more than its letters. */
  function linesOf(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()].map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height * 0.2, bottom: bottom - height * 0.2 };
    });
  }

  /** The part of a box that shows. What lies beyond the ends of a list or a roll comes into view, and is no fault. */
  function shownPart(box, element) {
    let part = box;
    for (const parent of around(element)) {
      const { overflowX, overflowY } = getComputedStyle(parent);
      if (overflowX === 'visible') continue;
      const frame = parent.getBoundingClientRect();
      // Words for a screen reader alone are kept in a box of one pixel.
      if (frame.width <= 1) return null;
      const moves = overflowY === 'auto' || [...parent.children].some((child) => child.getAnimations().length > 0);
      const sides = ['left', 'right', ...(moves ? [] : ['top', 'bottom'])];
      if (sticksOut(part, frame, ...sides)) faults.add(`${nameOf(element)} is clipped`);
      part = meet(part, frame);
      if (part.bottom <= part.top) return null;
    }
    if (sticksOut(part, safe, 'left', 'right', 'top', 'bottom')) faults.add(`${nameOf(element)} leaves the safe area`);
    return part;
  }

  const things = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !isShown(element) || element.closest('svg')) continue;
    for (const line of linesOf(walker.currentNode)) {
      const button = element.closest('kbd, .tile') ? null : element.closest('button')?.getBoundingClientRect();
      if (button && sticksOut(line, button, 'left', 'right')) faults.add(`${nameOf(element)} spills from its button`);
      things.push({ element, box: shownPart(line, element) });
    }
  }
  // One that fills the screen lies behind the rest, to catch a tap anywhere.
  const isBackdrop = (control) => control.offsetWidth >= innerWidth && control.offsetHeight >= innerHeight;
  const controls = [...root.querySelectorAll(CONTROLS)].filter((control) => isShown(control) && !isBackdrop(control));
  const targetOf = (control) => (control.matches('[type=checkbox]') && control.closest('label')) || control;
  for (const control of controls)
    things.push({ element: control, box: shownPart(control.getBoundingClientRect(), control) });

  const shown = things.filter(({ box }) => box);
  const homeOf = ({ element }) => element.closest('label') ?? element;
  for (const [index, one] of shown.entries()) {
    for (const other of shown.slice(index + 1)) {
      const both = meet(one.box, other.box);
      const isKin = homeOf(one).contains(homeOf(other)) || homeOf(other).contains(homeOf(one));
      if (!isKin && both.right - both.left > SLACK && both.bottom - both.top > SLACK)
        faults.add(`${nameOf(one.element)} overlaps ${nameOf(other.element)}`);
    }
  }

  const scrolled = [...root.querySelectorAll('.scroll')].map((box) => [box, box.scrollTop]);
  for (const control of controls) {
    control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = targetOf(control).getBoundingClientRect();
    if (Math.min(width, height) < leastPixels - 0.1) faults.add(`${nameOf(control)} is only ${width} by ${height}`);
    if (!targetOf(control).contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.add(`${nameOf(control)} is out of reach`);
  }
  for (const [box, scrollTop] of scrolled) box.scrollTop = scrollTop;
  if (controls.length === 0) faults.add('There is no control');
  return [...faults];
}

export const NO_INSETS = { top: 0, left: 0, bottom: 0, right: 0 };

/** Insets last as long as the connection that set them, so each page keeps one. */
const devtools = new WeakMap();

/** Gives a page a screen of that size, with a notch and a home bar if it has `insets`. */
export async function setScreen(page, { width, height, insets }) {
  if (!devtools.has(page)) devtools.set(page, await page.context().newCDPSession(page));
  await page.setViewportSize({ width, height });
  await devtools.get(page).send('Emulation.setSafeAreaInsetsOverride', { insets: { ...NO_INSETS, ...insets } });
}
