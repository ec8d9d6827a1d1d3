import { Group } from 'three';

/**
 * Meshes that their shaders place, from instances or bones. three would work out the matrices of each, hidden or not,
 * for every pass. A member that does move sets its own `matrixWorld`.
 */
export class FixedGroup extends Group {
  override updateMatrixWorld(): void {}
}
