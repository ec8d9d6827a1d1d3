import type { Level } from '../../../src/content/level.ts';
import type { NavmeshData } from '../../../src/content/navmesh.ts';
import { ContentError } from '../../../src/content/problems.ts';
import { nearestInOutline } from '../../../src/core/polygon.ts';
import { flatDistance, vec3 } from '../../../src/core/vector.ts';

const NEAR_ENOUGH_METRES = 2;

/** Refuses a level whose start or camps are not on walkable ground. */
export function checkFooting(file: string, level: Level, { vertices, polygons }: NavmeshData): void {
  const outlines = polygons.map((corners) =>
    corners.map((index) => vec3(vertices[index * 3], 0, vertices[index * 3 + 2])),
  );
  const places = [
    { field: 'start.at', at: level.start.at },
    ...level.camps.map(({ at }, index) => ({ field: `camps[${index}].at`, at })),
  ];
  const nearest = vec3();
  const problems = places
    .filter(({ at: [x, z] }) => {
      const place = vec3(x, 0, z);
      return !outlines.some(
        (outline) => flatDistance(nearestInOutline(nearest, outline, x, z), place) < NEAR_ENOUGH_METRES,
      );
    })
    .map(
      ({ field, at }) =>
        `${file}: ${field}: There is no walkable ground at ${at.join(', ')}: it is too steep, under water or inside a solid`,
    );
  if (problems.length > 0) throw new ContentError(problems);
}
