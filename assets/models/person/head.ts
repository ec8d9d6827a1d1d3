import { Vector3 } from 'three';
import { smoothstep } from '../../../src/core/maths.ts';
import {
  bendNormals,
  blend,
  capsule,
  carve,
  ellipsoid,
  fromFront,
  keepWhere,
  lathe,
  type Part,
  type Point,
  type Shape,
  softForm,
  symmetric,
} from '../kit/index.ts';
import { SKULL } from './skeleton.ts';

export const EYE_LEVEL = 1.497;
const FACE_METRES = 0.275;

/** The cheeks' radii, and the chin's place and radius. */
const JAWS = {
  fine: { cheeks: [0.098, 0.066, 0.085], chin: [0, 1.415, 0.076], chinMetres: 0.024 },
  lean: { cheeks: [0.096, 0.07, 0.084], chin: [0.004, 1.407, 0.076], chinMetres: 0.024 },
  round: { cheeks: [0.108, 0.068, 0.087], chin: [0, 1.427, 0.072], chinMetres: 0.03 },
} satisfies Record<string, { cheeks: Point; chin: Point; chinMetres: number }>;

function headShape(jawName: keyof typeof JAWS): Shape {
  const { cheeks, chin, chinMetres } = JAWS[jawName];
  const cranium = ellipsoid(SKULL, [0.119, 0.125, 0.121]);
  const jaw = blend(0.02, ellipsoid([0, 1.472, 0.028], cheeks), capsule([0.02, 1.468, 0.035], chin, 0.066, chinMetres));
  const nose = capsule([0, 1.486, 0.108], [0, 1.462, 0.123], 0.003, 0.0045);
  const ear = ellipsoid([0.117, 1.488, -0.005], [0.012, 0.028, 0.017]);
  const eyeSocket = ellipsoid([0.055, EYE_LEVEL, 0.15], [0.06, 0.04, 0.04]);
  const headField = symmetric(blend(0.016, carve(0.02, blend(0.025, cranium, jaw), eyeSocket), nose, ear));

  return keepWhere(
    softForm(headField, { from: [-0.15, 1.36, -0.14], to: [0.15, 1.68, 0.15], cellMetres: 0.005, triangles: 1000 }),
    ({ position }) => position.y < 1.5 || (position.z > 0 && position.y < 1.61),
  );
}

/** The head and neck. The back of the skull is left to the hair. */
export function head(jaw: keyof typeof JAWS, skin: string, skinShadow: string): Part[] {
  return [
    {
      shape: bendNormals(headShape(jaw), 0.85, ({ x, y, z }) => new Vector3(x, (y - 1.48) * 0.6, z + 0.02)),
      colour: skin,
      skin: 'head',
      finish: 'face',
      outline: ({ position }) => 0.8 - 0.8 * smoothstep(0.085, 0.108, position.z) * smoothstep(1.41, 1.43, position.y),
      paint: { picture: 'face', projection: fromFront([0, EYE_LEVEL, 0.01], FACE_METRES) },
    },
    {
      shape: lathe(
        [0, 1.31, -0.008],
        [0, 1.45, -0.004],
        [
          [0, 0.04],
          [0.5, 0.033],
          [1, 0.036],
        ],
        { sides: 8 },
      ),
      colour: skinShadow,
      skin: ['neck', 'head'],
      finish: 'skin',
    },
  ];
}
