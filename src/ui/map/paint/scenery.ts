import { unpackStyle } from '../../../content/pieces.ts';
import { PLACEMENT, type Shape, SURFACES, TISSUES } from '../../../content/scenery.ts';
import { setVec, type Vec3, vec3 } from '../../../core/vector.ts';
import { light, type Rgb } from './brush.ts';
import type { GroundPainter } from './ground.ts';
import type { Sheet } from './sheet.ts';

/** Anything narrower than this many pixels is left out. */
const LEAST_PIXELS = 0.8;
/** A crown is dabbed on at this many of its leaf cards, each dab this share of the tree's width in radius. */
const DABS = { count: 42, radius: 0.085 };
/** No shape reaches farther from its place than this many of its sizes. */
const MOST_REACH = 1.5;
const WHITE: Rgb = [255, 255, 255];
/** Faces are lit as if they were this much less steep, or every conifer would be black. */
const FLATTENING = 1.6;
const GAMMA = 2.2;
const UNTINTED_TISSUES: readonly number[] = [TISSUES.stalk, TISSUES.gills, TISSUES.frond];

/** Draws the level's own trees, cliffs and buildings from above, the higher over the lower. */
export class SceneryPainter {
  private shape!: Shape;
  /** Where the placement in hand starts, its tint in sRGB, and how it tapers. */
  private at = 0;
  private readonly tint: Rgb = [1, 1, 1];
  private top: readonly [number, number] = [1, 1];
  private readonly corners = [vec3(), vec3(), vec3()];
  private readonly colour: Rgb = [0, 0, 0];

  constructor(
    private readonly sheet: Sheet,
    private readonly ground: GroundPainter,
  ) {}

  paint(shape: Shape): void {
    const { placements, levels, details } = shape;
    if (shape.material === 'stone' && details[3] === SURFACES.mountain) return;
    this.shape = shape;
    const hasCards = shape.material === 'foliage' && details[2] > 0;
    const { start, count } = shape.material === 'foliage' ? levels[0] : levels[levels.length - 1];
    for (this.at = 0; this.at < placements.length; this.at += PLACEMENT.floats) {
      if (!this.takePlacement()) continue;
      if (hasCards) for (let i = 0; i < Math.min(count, DABS.count * 6); i += 6) this.dab(shape.indices[start + i]);
      else for (let i = start; i < start + count; i += 3) this.face(i);
    }
  }

  /** Returns whether it is worth drawing. */
  private takePlacement(): boolean {
    const { at, shape } = this;
    const { placements } = shape;
    const widest = Math.max(placements[at + PLACEMENT.size], placements[at + PLACEMENT.size + 2]);
    if (widest < this.sheet.pixelMetres * LEAST_PIXELS) return false;
    const { x, z, spanMetres } = this.sheet.extent;
    const offMetres = Math.max(Math.abs(placements[at] - x), Math.abs(placements[at + 2] - z)) - spanMetres / 2;
    if (offMetres > (widest + placements[at + PLACEMENT.size + 1]) * MOST_REACH) return false;
    const isRock = shape.material === 'stone' && shape.details[3] === SURFACES.rock;
    const rock = isRock
      ? this.ground.rockAt(placements[at + PLACEMENT.position], placements[at + PLACEMENT.position + 2])
      : WHITE;
    for (let i = 0; i < 3; i++) this.tint[i] = (placements[at + PLACEMENT.tint + i] ** (1 / GAMMA) * rock[i]) / 255;
    const { top, motion } = unpackStyle(placements[at + PLACEMENT.style]);
    this.top = top;
    return motion !== 'smoke';
  }

  /** Sets `out` to a vertex's column, height and row. */
  private place(vertex: number, out: Vec3): Vec3 {
    const { at, top, sheet } = this;
    const { positions, placements } = this.shape;
    const y = positions[vertex * 3 + 1];
    const x = positions[vertex * 3] * (1 - (1 - top[0]) * (y + 0.5));
    const z = positions[vertex * 3 + 2] * (1 - (1 - top[1]) * (y + 0.5));
    const size = at + PLACEMENT.size;
    this.turn(setVec(out, x * placements[size], y * placements[size + 1], z * placements[size + 2]));
    const home = at + PLACEMENT.position;
    const height = out.y + placements[home + 1];
    return setVec(out, sheet.columnAt(out.x + placements[home]), height, sheet.rowAt(out.z + placements[home + 2]));
  }

  /** By the placement's quaternion. */
  private turn(point: Vec3): Vec3 {
    const { placements } = this.shape;
    const at = this.at + PLACEMENT.turn;
    const [x, y, z, w] = [placements[at], placements[at + 1], placements[at + 2], placements[at + 3]];
    const tx = 2 * (y * point.z - z * point.y);
    const ty = 2 * (z * point.x - x * point.z);
    const tz = 2 * (x * point.y - y * point.x);
    return setVec(
      point,
      point.x + w * tx + y * tz - z * ty,
      point.y + w * ty + z * tx - x * tz,
      point.z + w * tz + x * ty - y * tx,
    );
  }

  private loadColour(vertex: number): void {
    const { colours, details, material } = this.shape;
    const isPlant = material === 'foliage';
    const isOwn = isPlant && details[vertex * 4 + 2] === 0 && UNTINTED_TISSUES.includes(details[vertex * 4 + 3]);
    for (let i = 0; i < 3; i++) this.colour[i] = colours[vertex * 3 + i] * (isOwn ? 1 : this.tint[i]);
  }

  private dab(vertex: number): void {
    const { sheet, colour } = this;
    const { normals, placements } = this.shape;
    const centre = this.place(vertex, this.corners[0]);
    const normal = setVec(this.corners[1], normals[vertex * 3], normals[vertex * 3 + 1], normals[vertex * 3 + 2]);
    this.turn(normal);
    this.loadColour(vertex);
    light(colour, normal.x, Math.abs(normal.y), normal.z);
    const radius = (placements[this.at + PLACEMENT.size] * DABS.radius) / sheet.pixelMetres + 0.3;
    for (let row = Math.ceil(centre.z - radius); row <= centre.z + radius; row++) {
      const half = Math.sqrt(Math.max(radius * radius - (row - centre.z) ** 2, 0));
      for (let column = Math.ceil(centre.x - half); column <= centre.x + half; column++)
        this.dot(column, row, centre.y);
    }
  }

  private face(first: number): void {
    const { indices } = this.shape;
    const a = this.place(indices[first], this.corners[0]);
    const b = this.place(indices[first + 1], this.corners[1]);
    const c = this.place(indices[first + 2], this.corners[2]);
    const area = (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);
    if (Math.abs(area) < 1e-3) return;
    const riseX = ((b.y - a.y) * (c.z - a.z) - (c.y - a.y) * (b.z - a.z)) / area;
    const riseZ = ((c.y - a.y) * (b.x - a.x) - (b.y - a.y) * (c.x - a.x)) / area;
    this.loadColour(indices[first]);
    light(this.colour, -riseX, this.sheet.pixelMetres * FLATTENING, -riseZ);
    const lastColumn = Math.max(a.x, b.x, c.x);
    const lastRow = Math.max(a.z, b.z, c.z);
    for (let row = Math.ceil(Math.min(a.z, b.z, c.z)); row <= lastRow; row++) {
      for (let column = Math.ceil(Math.min(a.x, b.x, c.x)); column <= lastColumn; column++) {
        const u = ((column - a.x) * (c.z - a.z) - (row - a.z) * (c.x - a.x)) / area;
        const v = ((b.x - a.x) * (row - a.z) - (b.z - a.z) * (column - a.x)) / area;
        if (u >= 0 && v >= 0 && u + v <= 1) this.dot(column, row, a.y + (b.y - a.y) * u + (c.y - a.y) * v);
      }
    }
  }

  private dot(column: number, row: number, height: number): void {
    const { sheet } = this;
    const index = row * sheet.side + column;
    if (Math.min(column, row) < 0 || Math.max(column, row) >= sheet.side || height <= sheet.tops[index]) return;
    sheet.tops[index] = height;
    sheet.write(index, this.colour);
  }
}
