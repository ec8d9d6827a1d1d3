import type { LoadedLevel } from '../../content/content.ts';
import type { Battlefield } from '../battlefield.ts';
import type { Navigator } from '../navigation/navigator.ts';
import type { CrowdGrid } from './crowd-grid.ts';
import type { Landmarks } from './landmarks.ts';

/** The battlefield with its level and navmesh: what characters and monsters work on. */
export interface Site extends Battlefield {
  readonly level: LoadedLevel;
  readonly crowd: CrowdGrid;
  readonly navigator: Navigator;
  readonly landmarks: Landmarks;
}
