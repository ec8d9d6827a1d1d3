import { moods } from '../kit/expressions.ts';
import { bothHalves, clipped, oval, type Picture, path } from '../kit/index.ts';

// The mask's paint stays dim enough not to glow; the lights in its holes change with the wearer's mood.
const HOLLOW = '#181228';
const STRIPE = '#2a2648';
const RED = '#b02c24';
const TEAL = '#128890';
const LIGHT = '#ffe870';

const paintwork = bothHalves(() => [
  path('M24 60C26 -40 36 -140 48 -250L150 -250C196 -120 196 -20 150 30C110 62 60 80 24 60Z', { fill: STRIPE }),
  path('M0 -196L22 -150L0 -104Z', { fill: RED }),
  path('M108 84L200 52M100 118L184 96', { stroke: RED, width: 17 }),
  path('M70 -170L140 -190M66 -134L154 -156', { stroke: TEAL, width: 15 }),
]);

function eye(socket: string, radius: number, colour = LIGHT): Picture {
  const light =
    oval(98, -34, radius, radius * 1.1, { fill: colour }) + oval(98, -34, radius / 2, radius / 2, { fill: '#ffffff' });
  return path(socket, { fill: HOLLOW, stroke: RED, width: 13 }) + clipped(socket, light);
}

const glowing = (outline: string, width: number): Picture => path(outline, { stroke: LIGHT, width });

function jaws(gape: number): Picture {
  const outline = `M-70 128L-46 112L-24 134L0 112L24 134L46 112L70 128L48 ${150 + gape}L24 ${138 + gape}L0 ${160 + gape}L-24 ${138 + gape}L-48 ${150 + gape}Z`;
  return path(outline, { fill: HOLLOW, stroke: RED, width: 9 });
}

const calm = [bothHalves(() => eye('M48 -34a50 46 0 1 1 0 1Z', 22)), jaws(6)];
const angry = [bothHalves(() => eye('M44 -34L158 -96C176 -10 130 18 96 14C66 12 48 -8 44 -34Z', 27)), jaws(24)];
const fierce = [
  bothHalves(() => eye('M42 -38L164 -114C188 -14 134 20 96 16C64 14 46 -8 42 -38Z', 42, '#ffa030')),
  jaws(54),
  oval(0, 164, 24, 17, { fill: '#ffa030' }),
];
const hurt = [bothHalves(() => glowing('M148 -80L62 -34L150 0', 19)), jaws(40)];
const dazed = [
  bothHalves((sign) => [
    oval(98, -34, 40, 40, { stroke: LIGHT, width: 10 }),
    oval(98, -34 + sign * 12, 11, 11, { fill: LIGHT }),
  ]),
  jaws(16),
];
const dead = [bothHalves(() => path('M64 -72L136 2M136 -72L64 2', { stroke: '#8884a8', width: 20 })), jaws(0)];

export const expressions = moods({ calm, angry, fierce, hurt, dazed, dead }, paintwork);
