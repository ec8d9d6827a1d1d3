import { Color } from 'three';
import { clamp } from '../../../src/core/maths.ts';
import type { Point, Vertex } from './shape.ts';

/** SVG elements on a clear square that runs from -256 to 256, with y down. Keep a few units clear of the edge. */
export type Picture = string;
export const PICTURE_UNITS = 512;

/** Where a vertex falls on a picture, from (0, 0) at the bottom left to (1, 1). It shows where `shown` is over 0. */
export type Projection = (vertex: Vertex) => { u: number; v: number; shown: number };

/** A picture laid over a part's colour. */
export interface Paint {
  /** A name among the recipe's `pictures`, or `face` for the current expression. */
  picture: string;
  /** By default the picture is stretched over the shape's own u and v. */
  projection?: Projection;
  /** Its bright colours give off light. */
  glows?: boolean;
}

/** Projects a square picture backwards onto all that lies in front of its centre. */
export function fromFront([x, y, z]: Point, sizeMetres: number): Projection {
  return ({ position }) => ({
    u: (position.x - x) / sizeMetres + 0.5,
    v: (position.y - y) / sizeMetres + 0.5,
    shown: (position.z - z) / sizeMetres,
  });
}

/** Projects a square picture down onto all that lies above its centre. The model's front is the picture's bottom. */
export function fromAbove([x, y, z]: Point, sizeMetres: number): Projection {
  return ({ position }) => ({
    u: (position.x - x) / sizeMetres + 0.5,
    v: (z - position.z) / sizeMetres + 0.5,
    shown: (position.y - y) / sizeMetres,
  });
}

export interface Ink {
  fill?: string;
  stroke?: string;
  width?: number;
  opacity?: number;
}

function inked({ fill = 'none', stroke = 'none', width = 1, opacity = 1 }: Ink): string {
  return `fill="${fill}" stroke="${stroke}" stroke-width="${width}" opacity="${opacity}"`;
}

export function path(outline: string, ink: Ink): Picture {
  return `<path d="${outline}" ${inked(ink)}/>`;
}

export function oval(x: number, y: number, radiusX: number, radiusY: number, ink: Ink): Picture {
  return `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" ${inked(ink)}/>`;
}

/** A spot that fades to nothing at its edge, such as a blush. */
export function softSpot(x: number, y: number, radiusX: number, radiusY: number, colour: string, opacity = 1): Picture {
  const id = idFor(colour);
  const stops = `<stop stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
  return `<radialGradient id="${id}">${stops}</radialGradient>${oval(x, y, radiusX, radiusY, { fill: `url(#${id})`, opacity })}`;
}

/** Draws with a fill that runs through some colours from top to bottom. */
export function graded(colours: string[], draw: (fill: string) => Picture): Picture {
  const id = idFor(colours.join());
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" x2="0" y2="1">${stops.join('')}</linearGradient>${draw(`url(#${id})`)}`;
}

/** Shows only what falls inside an outline. */
export function clipped(outline: string, ...pictures: Picture[]): Picture {
  const id = idFor(outline);
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})">${pictures.join('')}</g>`;
}

/** Applies an SVG transform, such as `translate(0 20) rotate(10)`. */
export function moved(transform: string, ...pictures: Picture[]): Picture {
  return `<g transform="${transform}">${pictures.join('')}</g>`;
}

/** Draws the right half and its mirror image. `sign` lets a highlight stay on one side in both. */
export function bothHalves(draw: (sign: 1 | -1) => Picture | Picture[]): Picture {
  return moved('scale(1 1)', ...[draw(1)].flat()) + moved('scale(-1 1)', ...[draw(-1)].flat());
}

/** The colour a share of the way through a list. */
export function gradient(colours: readonly string[], amount: number): Color {
  const steps = clamp(amount, 0, 1) * (colours.length - 1);
  const index = Math.min(Math.floor(steps), colours.length - 2);
  return new Color(colours[index]).lerp(new Color(colours[index + 1]), steps - index);
}

function idFor(content: string): string {
  return `id${Buffer.from(content).toString('hex')}`;
}
