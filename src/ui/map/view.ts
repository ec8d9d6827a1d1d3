import { clamp } from '../../core/maths.ts';

/** A point on the ground, seen from above. */
export interface Place {
  x: number;
  z: number;
}

const MOST_PIXELS_PER_METRE = 5;
/** Zoomed right out, the level fills this much of the screen's shorter side. */
const LEAST_FILL = 0.95;

/** The part of a level that a canvas shows, with north (-z) up. Lengths on screen are in CSS pixels. */
export class MapView implements Place {
  /** The place in the middle. */
  x = 0;
  z = 0;
  pixelsPerMetre = 1;
  width = 1;
  height = 1;

  constructor(public sizeMetres: number) {}

  left(x: number): number {
    return this.width / 2 + (x - this.x) * this.pixelsPerMetre;
  }

  top(z: number): number {
    return this.height / 2 + (z - this.z) * this.pixelsPerMetre;
  }

  placeAt(left: number, top: number): Place {
    return {
      x: this.x + (left - this.width / 2) / this.pixelsPerMetre,
      z: this.z + (top - this.height / 2) / this.pixelsPerMetre,
    };
  }

  /** The nearest place that is inside the level. */
  inside({ x, z }: Place): Place {
    const half = this.sizeMetres / 2 - 1;
    return { x: clamp(x, -half, half), z: clamp(z, -half, half) };
  }

  centreOn(place: Place): void {
    Object.assign(this, this.inside(place));
  }

  /** Moves the map with a finger. */
  drag(right: number, down: number): void {
    this.centreOn({ x: this.x - right / this.pixelsPerMetre, z: this.z - down / this.pixelsPerMetre });
  }

  /** Magnifies about a point of the screen, as far as the limits allow. */
  zoom(factor: number, left = this.width / 2, top = this.height / 2): void {
    const anchor = this.placeAt(left, top);
    const least = (Math.min(this.width, this.height) * LEAST_FILL) / this.sizeMetres;
    this.pixelsPerMetre = clamp(this.pixelsPerMetre * factor, least, Math.max(MOST_PIXELS_PER_METRE, least * 3));
    this.drag(left - this.left(anchor.x), top - this.top(anchor.z));
  }
}
