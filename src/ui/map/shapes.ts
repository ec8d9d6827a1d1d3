/** The map's emblems, as even-odd paths in a 64 by 64 box. They are plain enough to read at 12 pixels. */
export const MAP_SHAPES = {
  waystone: 'M32 2 47 24 32 50 17 24zM32 15 26 24 32 35 38 24zM12 44l20 10 20-10v8L32 62 12 52z',
  viewpoint:
    'M2 32Q32-2 62 32 32 66 2 32zM32 20a12 12 0 1 0 0 24 12 12 0 0 0 0-24zM32 26a6 6 0 1 0 0 12 6 6 0 0 0 0-12z',
  herb: 'M29 60V44Q6 44 5 20q22 0 26 17Q30 8 59 5q2 31-24 37v18z',
  ore: 'M32 4 43 20 37 56H27L21 20zM5 26l12 4 6 26h-8L5 38zM59 26l-12 4-6 26h8l10-18z',
  treasure: 'M6 28Q6 10 22 10h20q16 0 16 18H39v-5H25v5zM6 33h19v9h14v-9h19v22H6zM29 27h6v11h-6z',
  patch: 'M32 2l8 22 22 8-22 8-8 22-8-22-22-8 22-8z',
  camp: 'M6 4l13 11q13-7 26 0L58 4l-4 25q3 13-8 20v11H18V49Q7 42 10 29zM17 30q0 11 12 9zM47 30q0 11-12 9z',
  boss: 'M5 3l14 13L32 2l13 14L59 3l-4 31q1 11-9 16v12h-8v-7H26v7h-8V50q-10-5-9-16zM16 29q0 13 13 11zM48 29q0 13-13 11z',
  portal: 'M8 60V28a24 24 0 0 1 48 0v32H45V28a13 13 0 0 0-26 0v32zM32 24l7 15-7 15-7-15z',
  companion: 'M32 3a14 14 0 1 0 0 28 14 14 0 0 0 0-28zM7 58q0-23 25-23t25 23z',
  ping: 'M32 62 15 35a20 20 0 1 1 34 0zM32 16a8 8 0 1 0 0 16 8 8 0 0 0 0-16z',
  goal: 'M32 2 58 32 32 62 6 32zM32 17 19 32l13 15 13-15zM32 25l6 7-6 7-6-7z',
  offer: 'M24 4h16l-3 36H27zM32 46a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15z',
  hero: 'M32 3 55 59 32 46 9 59z',
  map: 'M4 13l16-6v44L4 57zM24 7l16 6v44l-16-6zM44 13l16-6v44l-16 6z',
  plus: 'M29 12h6v17h17v6H35v17h-6V35H12v-6h17z',
  minus: 'M12 29h40v6H12z',
};
