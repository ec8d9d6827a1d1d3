import { DynamicDrawUsage, InstancedInterleavedBuffer } from 'three';

/** Instances' attributes that are written anew for each frame, from the start. */
export class InstanceBuffer extends InstancedInterleavedBuffer {
  constructor(floats: Float32Array, stride: number) {
    super(floats, stride);
    this.setUsage(DynamicDrawUsage).addUpdateRange(0, 0);
    // Sorting allocates even for one range.
    this.updateRanges.sort = () => this.updateRanges;
  }

  /** Sends the first `count` instances to the GPU before the next draw. */
  upload(count: number): void {
    this.updateRanges[0].count = count * this.stride;
    this.needsUpdate = true;
  }

  /** The one range is kept: a list that three empties after each upload would make garbage as it grew again. */
  override clearUpdateRanges(): void {}
}
