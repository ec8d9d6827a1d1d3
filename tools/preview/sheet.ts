import type { Piece } from '../../src/render/actors/model-format.ts';

/** One picture on a contact sheet. */
export interface Shot {
  label: string;
  clip: string;
  phase: number;
  /** Where the camera stands: 0 in front, 90 at the model's left, 180 behind. */
  yawDegrees: number;
  pitchDegrees: number;
  framing: 'figure' | 'action' | 'face';
  expression: string;
  detail: number;
}

export interface SheetRequest {
  /** `turn`, `face`, `details`, or the names of clips. */
  subjects: string[];
  cellPixels: number;
  frames: number;
  /** For strips: a row for each yaw. */
  yawDegrees: number[];
  pitchDegrees: number;
  /** What the model holds is put away. */
  stowed: boolean;
  /** The pieces that show beside the body. An element among them is also the tint. */
  pieces?: Piece[];
}

export interface ModelSummary {
  clips: { name: string; loop: boolean }[];
  expressions: string[];
  triangles: number[];
}

const TURN_YAWS = [0, 35, 90, 145, 180, 300];
const FACE_YAWS = [0, 30, 60, 90];

/** The rows of pictures that a request asks for. */
export function planSheet(request: SheetRequest, model: ModelSummary): Shot[][] {
  return request.subjects.flatMap((subject) => rowsOf(subject, request, model));
}

function rowsOf(subject: string, request: SheetRequest, { clips, expressions, triangles }: ModelSummary): Shot[][] {
  const still = (label: string, changes: Partial<Shot>): Shot => ({
    label,
    clip: 'idle',
    phase: 0,
    yawDegrees: 20,
    pitchDegrees: 5,
    framing: 'figure',
    expression: '',
    detail: 0,
    ...changes,
  });
  if (subject === 'turn') return [TURN_YAWS.map((yawDegrees) => still(`${yawDegrees}°`, { yawDegrees }))];
  if (subject === 'details') return [triangles.map((count, detail) => still(`${count} triangles`, { detail }))];
  if (subject === 'face') {
    const shots = [
      ...FACE_YAWS.map((yawDegrees) => still(`${yawDegrees}°`, { framing: 'face', yawDegrees })),
      ...expressions.slice(1).map((expression) => still(expression, { framing: 'face', expression })),
    ];
    const perRow = FACE_YAWS.length;
    return Array.from({ length: Math.ceil(shots.length / perRow) }, (_, row) =>
      shots.slice(row * perRow, (row + 1) * perRow),
    );
  }
  const clip = clips.find(({ name }) => name === subject);
  if (!clip) {
    const known = ['turn', 'face', 'details', ...clips.map(({ name }) => name)].join(', ');
    throw new Error(`There is nothing named "${subject}" to draw. There are: ${known}.`);
  }
  const steps = clip.loop ? request.frames : Math.max(request.frames - 1, 1);
  return request.yawDegrees.map((yawDegrees) =>
    Array.from({ length: request.frames }, (_, frame) =>
      still(`${subject} ${(frame / steps).toFixed(2)}`, {
        clip: subject,
        phase: frame / steps,
        framing: 'action',
        yawDegrees,
        pitchDegrees: request.pitchDegrees,
      }),
    ),
  );
}
