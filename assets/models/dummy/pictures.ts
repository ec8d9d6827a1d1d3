import { bothHalves, oval, type Picture, path, softSpot } from '../kit/index.ts';

export const RED = '#d8402f';
const THREAD = '#4a2a1c';

const stitch = (outline: string, width = 11): Picture => path(outline, { stroke: THREAD, width });
const cheeks = bothHalves(() => softSpot(150, 56, 56, 38, '#f07858', 0.8));
const button = (x: number, radius: number, fill: string): Picture =>
  oval(x, -22, radius, radius, { fill, stroke: THREAD, width: 9 }) +
  path(`M${x - 13} -35l26 26m0 -26l-26 26`, { stroke: '#fff0d2', width: 8 });

export const expressions = {
  calm: [
    cheeks,
    button(-92, 48, '#3a2c3c'),
    button(94, 39, '#2f5fa8'),
    stitch('M-92 72Q0 140 92 72'),
    stitch('M-64 74l-14 32M-22 90l-5 34M22 90l5 34M64 74l14 32', 8),
  ].join(''),
  hurt: cheeks + bothHalves(() => stitch('M140 -66L56 -22L142 16', 20)) + oval(0, 100, 36, 44, { fill: THREAD }),
};

export const target = [
  ...[150, 112, 74, 36].map((radius, ring) => oval(0, 0, radius, radius, { fill: ring % 2 === 0 ? RED : '#fff3da' })),
  oval(0, 0, 16, 16, { fill: RED }),
  path('M104 110L188 92L202 168L116 188Z', { fill: '#6f9a5a' }),
  stitch('M128 92l6 26M162 84l6 26M96 140l28 -6M140 168l6 26M174 162l6 26', 6),
].join('');
