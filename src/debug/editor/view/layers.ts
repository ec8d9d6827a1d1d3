import { effect, signal } from '@preact/signals';
import { type Layer, shown } from '../../inspector/layers.ts';
import type { Editor } from '../editor.ts';

export const showsNavmesh = signal(true);

/** Puts the inspector's other layers away while editing, since they would draw camps and splines twice. Returns the undoing. */
export function borrowLayers({ mode }: Editor): () => void {
  return effect(() => {
    if (mode.value === 'play') return undefined;
    const before = shown.peek();
    shown.value = new Set<Layer>(showsNavmesh.value ? ['navmesh', 'borders'] : []);
    return () => {
      shown.value = before;
    };
  });
}
