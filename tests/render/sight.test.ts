import fc from 'fast-check';
import { Frustum, Matrix4, OrthographicCamera, PerspectiveCamera, Sphere, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Sight } from '../../src/render/sight.ts';

const point = fc.tuple(...Array(3).fill(fc.integer({ min: -60, max: 60 }))).map((axes) => new Vector3(...axes));
const ball = fc.tuple(point, fc.nat(20)).map(([centre, radius]) => new Sphere(centre, radius + 0.123));
const cameras = [new PerspectiveCamera(50, 2, 0.2, 70), new OrthographicCamera(-40, 40, 25, -25, 0, 80)];

test("it sees the spheres that three's frustum does", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...cameras),
      point,
      point,
      fc.array(ball, { minLength: 30 }),
      (camera, eye, at, balls) => {
        camera.position.copy(eye);
        camera.lookAt(at);
        camera.updateMatrixWorld();
        const projection = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
        const [ours, theirs] = [new Sight().lookThrough(camera), new Frustum().setFromProjectionMatrix(projection)];
        expect(balls.map((each) => ours.seesBall(each))).toEqual(balls.map((each) => theirs.intersectsSphere(each)));
      },
    ),
    { seed: 1 },
  );
});
