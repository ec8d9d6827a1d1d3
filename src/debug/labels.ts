import { type Camera, Vector3 } from 'three';
import type { Actor } from '../sim/state.ts';

/** Each agent's id and state, written under its feet. */
export class Labels {
  private readonly layer = document.createElement('div');
  private readonly point = new Vector3();

  constructor(root: HTMLElement) {
    this.layer.className = 'inspector-labels';
    root.append(this.layer);
  }

  show(actors: readonly Actor[], camera: Camera): void {
    const { layer, point } = this;
    let shown = 0;
    for (const actor of actors) {
      point.copy(actor.position).project(camera);
      if (Math.max(Math.abs(point.x), Math.abs(point.y), Math.abs(point.z)) > 1) continue;
      const label = (layer.children[shown++] ?? layer.appendChild(document.createElement('span'))) as HTMLElement;
      const stage = actor.action.move ? ` ${actor.action.move.clip} ${actor.action.stage}` : '';
      const text = `${actor.id} ${actor.state}${stage}`;
      if (label.textContent !== text) label.textContent = text;
      label.dataset.state = actor.state;
      label.style.left = `${(point.x + 1) * 50}%`;
      label.style.top = `${(1 - point.y) * 50}%`;
    }
    while (layer.children.length > shown) layer.lastChild?.remove();
  }

  dispose(): void {
    this.layer.remove();
  }
}
