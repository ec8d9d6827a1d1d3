/** The parts of `index.html`. */
export interface Page {
  canvas: HTMLCanvasElement;
  /** Lies over the canvas, and takes the mouse and the fingers that miss every button. */
  surface: HTMLElement;
  stickZone: HTMLElement;
  interfaceRoot: HTMLElement;
  inspectorRoot: HTMLElement;
  /** Holds all of those. */
  appRoot: HTMLElement;
}

export function find<Found extends HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`index.html has no ${selector}`);
  return found;
}

export function findPage(): Page {
  return {
    canvas: find('#scene'),
    surface: find('#surface'),
    stickZone: find('[data-control=stick]'),
    interfaceRoot: find('#interface'),
    inspectorRoot: find('#inspector'),
    appRoot: find('#app'),
  };
}

/** Calls back now, and whenever the element's size or the screen's pixel density changes. */
export function watchSize(element: HTMLElement, resize: (cssWidth: number, cssHeight: number) => void): void {
  let known = '';
  function measure(): void {
    const { clientWidth, clientHeight } = element;
    const size = `${clientWidth} ${clientHeight} ${devicePixelRatio}`;
    if (size === known) return;
    known = size;
    resize(Math.max(clientWidth, 1), Math.max(clientHeight, 1));
  }
  measure();
  new ResizeObserver(measure).observe(element);
  window.addEventListener('resize', measure);
}
