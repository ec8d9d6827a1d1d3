import { Box3, Color, GridHelper, PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { ELEMENT_COLOURS, ELEMENTS } from '../../src/content/elements.ts';
import { radians } from '../../src/core/maths.ts';
import { Cloth } from '../../src/render/actors/character/cloth.ts';
import { Stow } from '../../src/render/actors/character/stow.ts';
import { Figure } from '../../src/render/actors/figure.ts';
import { expressionCell, type Model, parseModel } from '../../src/render/actors/model.ts';
import { PIECE_BITS } from '../../src/render/actors/model-format.ts';
import { Rig } from '../../src/render/actors/rig.ts';
import { createLighting } from '../../src/render/lighting.ts';
import { type ModelSummary, planSheet, type SheetRequest, type Shot } from './sheet.ts';

const FIELD_OF_VIEW_DEGREES = 20;
/** The share of the picture's height that the subject fills. */
const FILL = { figure: 0.92, action: 0.68, face: 0.62 };

/** Runs in the browser, and returns a PNG as a data address. */
export async function drawSheet(glb: string, request: SheetRequest): Promise<{ png: string; summary: ModelSummary }> {
  const model = await parseModel(
    'preview',
    Uint8Array.from(atob(glb), (letter) => letter.charCodeAt(0)),
  );
  const summary = {
    clips: [...model.clips.values()].map(({ name, loop }) => ({ name, loop })),
    expressions: model.atlas.expressions,
    triangles: model.geometries.map((geometry) => (geometry.index?.count ?? 0) / 3),
  };
  const rows = planSheet(request, summary);
  const size = request.cellPixels;
  const sheet = document.createElement('canvas');
  sheet.width = Math.max(...rows.map((row) => row.length)) * size;
  sheet.height = rows.length * size;
  const context = sheet.getContext('2d') as CanvasRenderingContext2D;
  const photograph = createStudio(model, request);
  for (const [y, row] of rows.entries()) {
    for (const [x, shot] of row.entries()) {
      context.drawImage(photograph(shot), x * size, y * size);
      context.fillText(shot.label, x * size + 4, y * size + 12);
    }
  }
  return { png: sheet.toDataURL(), summary };
}

function createStudio(
  model: Model,
  { cellPixels, stowed, pieces = [] }: SheetRequest,
): (shot: Shot) => HTMLCanvasElement {
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(cellPixels, cellPixels);
  const figure = new Figure(createLighting(), model);
  for (const piece of pieces) figure.look.uPieces.value |= PIECE_BITS[piece];
  const element = ELEMENTS.find((name) => pieces.includes(name));
  if (element) figure.look.uTint.value.fromArray([...new Color(ELEMENT_COLOURS[element]), 1]);
  const rig = new Rig(model);
  const scene = new Scene().add(figure, new GridHelper(4, 8, '#7f9bb0', '#98b2c4'));
  scene.background = new Color('#b3cbdb');
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES, 1, 0.1, 100);
  const boxes = measure(rig.play('idle', 0));
  return (shot) => {
    rig.play(shot.clip, shot.phase);
    new Stow(rig).apply(Number(stowed));
    const { seconds = 1, strideMetres = 0 } = model.clips.get(shot.clip) ?? {};
    new Cloth(rig).update(shot.phase * seconds, 0, new Vector3(0, 0, strideMetres / seconds));
    figure.follow(rig);
    figure.setDetail(shot.detail);
    figure.look.uExpression.value = expressionCell(model, shot.expression);
    const box = shot.framing === 'face' && !boxes.face.isEmpty() ? boxes.face : boxes.whole;
    const { x, y } = box.getSize(new Vector3());
    const metres = Math.max(x, y) / FILL[shot.framing] / (2 * Math.tan(radians(FIELD_OF_VIEW_DEGREES / 2)));
    const centre = box.getCenter(new Vector3());
    if (shot.framing === 'action') centre.set(0, centre.y * 1.2, 0);
    camera.position
      .setFromSphericalCoords(metres, radians(90 - shot.pitchDegrees), radians(shot.yawDegrees))
      .add(centre);
    camera.lookAt(centre);
    renderer.render(scene, camera);
    return renderer.domElement;
  };
}

/** The bounds of a posed model, and of the part of it that shows the face. */
function measure(rig: Rig): { whole: Box3; face: Box3 } {
  const { position, skinIndex, surface, color } = rig.model.geometries[0].attributes;
  const boxes = { whole: new Box3(), face: new Box3() };
  const point = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const { joint, inverse } = rig.model.bindings[skinIndex.getX(vertex)];
    point.fromBufferAttribute(position, vertex).applyMatrix4(inverse).applyMatrix4(rig.matrices[joint]);
    if (!rig.model.joints[joint].swing && !rig.model.joints[joint].stowAt) boxes.whole.expandByPoint(point);
    if (surface.getZ(vertex) === 0 && color.getW(vertex) > 0.5) boxes.face.expandByPoint(point);
  }
  return boxes;
}
