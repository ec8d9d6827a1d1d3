import { effect, signal } from '@preact/signals';
import { isFaint, type Layer, shown } from '../../inspector/layers.ts';
import type { Editor } from '../editor.ts';

export const showsNavmesh = signal(true);

/** In play the level looks as a player will see it, but for where monsters can go and are going. */
const NAVIGATION: Record<'editing' | 'playing', Layer[]> = {
  editing: ['navmesh', 'borders'],
  playing: ['borders', 'paths'],
};

/** Puts the inspector's other layers away, since they would draw camps and splines twice. Returns the undoing. */
export function borrowLayers({ mode }: Editor): () => void {
  return effect(() => {
    const before = shown.peek();
    shown.value = new Set(showsNavmesh.value ? NAVIGATION[mode.value === 'play' ? 'playing' : 'editing'] : []);
    isFaint.value = true;
    return () => {
      shown.value = before;
      isFaint.value = false;
    };
  });
}
