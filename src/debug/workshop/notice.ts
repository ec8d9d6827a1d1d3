import './notice.css';

const STAY_MILLISECONDS = { problems: null, note: 10_000, done: 1500 };
/** `file:line:column`, or as much of that as a problem begins with. */
const PLACE = /^[^\s:]+\.\w+(?::\d+){0,2}(?=: )/;

type Look = keyof typeof STAY_MILLISECONDS;

/** A card over the running game. One of problems stays until it is cleared, and can be folded to its heading. */
export class Notice {
  private card: HTMLElement | null = null;

  show(look: Look, heading: string, lines: readonly string[] = []): void {
    this.clear();
    const card = element('details', element('summary', heading), ...lines.map(lineOf));
    card.open = true;
    card.dataset.look = look;
    card.role = look === 'problems' ? 'alert' : 'status';
    // With the focus, the card would take the key that jumps.
    card.onclick = () => card.querySelector('summary')?.blur();
    stack().append(card);
    this.card = card;
    const stay = STAY_MILLISECONDS[look];
    if (stay) setTimeout(() => card.remove(), stay);
  }

  clear(): void {
    this.card?.remove();
    this.card = null;
  }
}

function lineOf(line: string): HTMLElement {
  const place = PLACE.exec(line)?.[0];
  return place ? element('p', element('code', place), line.slice(place.length + ': '.length)) : element('p', line);
}

function stack(): Element {
  const found = document.querySelector('#notices');
  if (found) return found;
  const made = Object.assign(element('div'), { id: 'notices' });
  document.querySelector('#app')?.append(made);
  return made;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
