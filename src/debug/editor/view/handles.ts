import { stepFrom } from '../../../bake/landscape/areas.ts';
import { radians } from '../../../core/maths.ts';
import { type Vec3, vec3 } from '../../../core/vector.ts';
import { type JsonObject, listAt, type Path, valueAt, withItem } from '../document/json.ts';
import { fieldOf, isRectangle, nodeOf, pivotOf, TURN_STEP_DEGREES, turn } from '../model/edits.ts';
import { bearing, gap, middleOf, type Place, placesIn, type Spot, snap, spotOf, withPlaces } from '../model/places.ts';
import { fit, schemaAt, withMeasure } from '../model/schema.ts';
import type { Thing } from '../model/things.ts';
import { centreOf, type Figure, type Figures } from './figures.ts';
import type { Lens } from './lens.ts';

/** Where a drag has got to. */
export interface Pull {
  spot: Spot;
  /** How far up the screen it has gone, in metres. */
  riseMetres: number;
  /** The grid to snap to, or 0. */
  gridMetres: number;
}

/** A grip on a selected thing. */
export interface Handle {
  shape: 'point' | 'insert' | 'turn' | 'size' | 'height';
  /** What dragging it does, as Undo names it. */
  deed: string;
  position: Vec3;
  /** Where the line to it begins. */
  stem?: Vec3;
  /** The point of a list that it stands for, which can be deleted. */
  point?: Path;
  /** The level after a pull, and the figure to show meanwhile. */
  drag(pull: Pull): { level: JsonObject; reading: string };
}

const STEM_PIXELS = 46;
/** Nearer than this to its thing's marker, a handle would hide it. */
const CLEAR_PIXELS = 14;
/** The field that the height handle changes is the first of these that a thing has. */
const HEIGHT_FIELDS = ['floorMetres', 'heightMetres', 'depthMetres', 'surfaceMetres', 'elevationMetres'];
/** The fields that are a size, and the sides of a thing that have a handle for each. A list's last is its length. */
const SIZES: { name: string; axis?: 'first' | 'last'; sidesDegrees: number[] }[] = [
  { name: 'radiusMetres', sidesDegrees: [-90] },
  { name: 'widthMetres', sidesDegrees: [-90, 90] },
  { name: 'spanMetres', sidesDegrees: [-90, 90] },
  { name: 'lengthMetres', sidesDegrees: [0, 180] },
  { name: 'sizeMetres', axis: 'first', sidesDegrees: [-90, 90] },
  { name: 'sizeMetres', axis: 'last', sidesDegrees: [0, 180] },
];

const wordFor = (field: string | number): string => `${field}`.replace('Metres', '');
const snapped = ({ spot, gridMetres }: Pull): Spot => [snap(spot[0], gridMetres), snap(spot[1], gridMetres)];

/** The handles of what is selected. One thing has them all; several are only turned together. */
export class Handles {
  constructor(
    private readonly level: JsonObject,
    private readonly figures: Figures,
    private readonly lens: Lens,
  ) {}

  of(things: readonly Thing[]): Handle[] {
    const placed = things.filter(({ value }) => placesIn(value).length > 0);
    if (things.length !== 1) return placed.length > 0 ? [this.turner(placed, 0, 0)] : [];
    const figure = this.figures.of(this.level, things[0]);
    const [thing] = things;
    const yaw = fieldOf(this.level, thing, 'yawDegrees');
    const length = fieldOf(this.level, thing, 'lengthMetres') ?? 0;
    const isClear = ({ position, stem = figure.anchor }: Handle): boolean => {
      const [a, b] = [this.lens.project(position), this.lens.project(stem)];
      return !a || !b || Math.hypot(a.x - b.x, a.y - b.y) > CLEAR_PIXELS;
    };
    return [
      ...this.points(figure),
      ...[...this.inserts(figure), ...this.sizes(figure, yaw), ...this.heights(figure)].filter(isClear),
      ...(yaw !== undefined && thing.value.at ? [this.turner(things, yaw, length / 2)] : []),
    ];
  }

  private positionOf({ thing, anchor }: Figure, { spot, y }: Omit<Place, 'path'>): Vec3 {
    const isLevel = thing.value.elevationMetres !== undefined || this.figures.floorOf(this.level, thing) !== undefined;
    return y !== undefined || isLevel ? vec3(spot[0], y ?? anchor.y, spot[1]) : this.figures.onGround(spot);
  }

  private points(figure: Figure): Handle[] {
    const { thing } = figure;
    const places = placesIn(thing.value);
    if (places.length === 1 && thing.value.at) return [];
    const handles = places.map(
      (place): Handle => ({
        shape: 'point',
        deed: 'Reshape',
        position: this.positionOf(figure, place),
        point: typeof place.path.at(-1) === 'number' ? [...thing.path, ...place.path] : undefined,
        drag: (pull) =>
          this.read(
            withPlaces(this.level, thing, [place], () => snapped(pull)),
            [...thing.path, ...place.path],
          ),
      }),
    );
    return isRectangle(this.level, thing) ? [...handles, ...this.otherCorners(figure, places)] : handles;
  }

  private otherCorners(figure: Figure, places: Place[]): Handle[] {
    const { thing } = figure;
    return [places, places.toReversed()].map(([withX, withZ]) => ({
      shape: 'point',
      deed: 'Reshape',
      position: this.positionOf(figure, { spot: [withX.spot[0], withZ.spot[1]] }),
      drag: ({ spot }) => {
        const wider = withMeasure(this.level, [...thing.path, ...withX.path, 0], spot[0]);
        const level = withMeasure(wider, [...thing.path, ...withZ.path, 1], spot[1]);
        return { level, reading: spot.map(Math.round).join(', ') };
      },
    }));
  }

  /** Between each two points of a curve, a handle that makes another. */
  private inserts(figure: Figure): Handle[] {
    const { noun, path, value } = figure.thing;
    const list = noun === 'shore' ? path : [...path, 'through'];
    const schema = schemaAt(this.level, list);
    const own = listAt<number[]>(this.level, list);
    if (!schema.type || own.length >= (schema.maxItems ?? Infinity)) return [];
    const ends = [value.from, value.to].map((id) => nodeOf(this.level, id)?.value.at as number[]);
    const points = noun === 'spline' ? [ends[0], ...own, ends[1]] : noun === 'shore' ? [...own, own[0]] : own;
    if (!points.every(Boolean)) return [];
    return points.slice(1).map((next, gapIndex) => {
      const index = noun === 'spline' ? gapIndex : gapIndex + 1;
      const y = next.length > 2 ? fit({}, (next[1] + points[gapIndex][1]) / 2) : undefined;
      return {
        shape: 'insert',
        deed: 'Add a point to',
        position: this.positionOf(figure, { spot: middleOf([points[gapIndex], next].map(spotOf)), y }),
        // Not the thing's marker, which may lie under this very handle.
        stem: this.positionOf(figure, { spot: spotOf(next), y }),
        drag: (pull) => {
          const [x, z] = snapped(pull).map((metres) => fit({}, metres));
          return this.read(withItem(this.level, list, y === undefined ? [x, z] : [x, y, z], index), [...list, index]);
        },
      };
    });
  }

  private sizes(figure: Figure, yaw: number | undefined): Handle[] {
    const { thing } = figure;
    const spots = placesIn(thing.value).map(({ spot }) => spot);
    const heading =
      spots.length > 1 && thing.noun !== 'platform' && !thing.value.also ? bearing(spots[0], spots[1]) : (yaw ?? 0);
    return SIZES.flatMap(({ name, axis, sidesDegrees }) => {
      const held = fieldOf<number | number[]>(this.level, thing, name);
      if (held === undefined || Array.isArray(held) !== (axis !== undefined)) return [];
      const index = Array.isArray(held) && axis === 'last' ? held.length - 1 : 0;
      const [field, metres] = Array.isArray(held) ? [[name, index], held[index]] : [[name], held];
      return sidesDegrees.map((degrees) => this.sizer(figure, field, metres, radians(heading + degrees)));
    });
  }

  /** A radius, or the width of a run, grows about its middle. Anything else keeps its far side where it is. */
  private sizer(figure: Figure, field: Path, metres: number, side: number): Handle {
    const { thing } = figure;
    const places = placesIn(thing.value);
    const [{ spot: centre, y }] = places;
    const path = [...thing.path, ...field];
    const scale = field[0] === 'radiusMetres' ? 1 : 2;
    const isAnchored = scale === 2 && places.length === 1;
    const [position, stem] = [stepFrom(centre, side, metres / scale), centre].map((spot) =>
      this.positionOf(figure, { spot, y }),
    );
    const drag: Handle['drag'] = ({ spot, gridMetres }) => {
      const out = gap(centre, spot) * Math.cos(radians(bearing(centre, spot)) - side);
      const size = fit(schemaAt(this.level, path), snap(isAnchored ? out + metres / 2 : out * scale, gridMetres));
      const shift = (from: Spot): Spot => stepFrom(from, side, (size - metres) / 2);
      const level = isAnchored ? withPlaces(this.level, thing, places, shift) : this.level;
      return this.measure(path, size, wordFor(field[0]), level);
    };
    return { shape: 'size', deed: 'Resize', position, stem, drag };
  }

  private heights({ thing, anchor, heightMetres }: Figure): Handle[] {
    const lifter = (stem: Vec3, overMetres: number, path: Path, metres: number, word: string): Handle => ({
      shape: 'height',
      deed: `Change the ${word} of`,
      position: vec3(stem.x, stem.y + Math.max(overMetres, STEM_PIXELS * this.lens.pixelMetres(stem)), stem.z),
      stem,
      drag: ({ riseMetres, gridMetres }) =>
        this.measure(
          path,
          snap(metres + (word === 'depth' ? -riseMetres : riseMetres), Math.min(gridMetres, 0.5)),
          word,
        ),
    });
    const aloft = placesIn(thing.value).flatMap(({ path, spot: [x, z], y }) =>
      y === undefined ? [] : lifter(vec3(x, y, z), 0, [...thing.path, ...path, 1], y, 'height'),
    );
    const field = HEIGHT_FIELDS.find((name) => fieldOf(this.level, thing, name) !== undefined);
    if (!field) return aloft;
    return [
      lifter(anchor, heightMetres, [...thing.path, field], fieldOf(this.level, thing, field) ?? 0, wordFor(field)),
    ];
  }

  private turner(things: readonly Thing[], yaw: number, clearMetres: number): Handle {
    const pivot = pivotOf(things);
    const { y } = centreOf(things.map((thing) => this.figures.of(this.level, thing).anchor));
    const stem = vec3(pivot[0], y, pivot[1]);
    const [x, z] = stepFrom(pivot, radians(yaw), clearMetres + STEM_PIXELS * this.lens.pixelMetres(stem));
    return {
      shape: 'turn',
      deed: 'Turn',
      position: vec3(x, y, z),
      stem,
      drag: ({ spot, gridMetres }) => {
        const degrees = snap(bearing(pivot, spot), gridMetres > 0 ? TURN_STEP_DEGREES : 1);
        return { level: turn(this.level, things, degrees - yaw), reading: `${degrees}°` };
      },
    };
  }

  private measure(path: Path, metres: number, word: string, level = this.level): ReturnType<Handle['drag']> {
    return { level: withMeasure(level, path, metres), reading: `${word} ${fit(schemaAt(this.level, path), metres)} m` };
  }

  private read(level: JsonObject, path: Path): ReturnType<Handle['drag']> {
    return { level, reading: (valueAt(level, path) as number[]).join(', ') };
  }
}
