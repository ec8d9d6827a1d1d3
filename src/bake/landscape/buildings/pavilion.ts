import type { StructureOf } from '../../../content/structures.ts';
import type { Mason } from '../mason.ts';
import { fitLamp, floatCrystal } from './fittings.ts';
import { Joiner, SOLID, upTo } from './joiner.ts';
import { buildSpireRoof } from './roof.ts';
import { DRESSED_STONE, GOLD, HUES, STONE, stuff } from './stuffs.ts';

/** It is drawn this high, and scaled. */
const HEIGHT = 15;
const FLOOR = { radius: 5.6, steps: 3, riseMetres: 0.25, tread: 0.7 };
const COLUMNS = { count: 6, radius: 4.5, height: 5 };
const MARBLE = stuff('plain', '#fff6e4');
const LACQUER = stuff('plain', '#d8583c');

/** An open ring of columns under two flared roofs, round a floating crystal. In water, it stands just clear of it. */
export function buildPavilion(mason: Mason, { heightMetres }: StructureOf<'pavilion'>): void {
  const scale = heightMetres / HEIGHT;
  const ground = Joiner.of(mason).scaled(scale);
  const base = ground.at([0, Math.max(ground.waterLevel, 0), 0]);
  const outer = FLOOR.radius + FLOOR.steps * FLOOR.tread;
  const [foot, rise] = [base.footing(outer), FLOOR.riseMetres / scale];
  for (const step of upTo(FLOOR.steps)) {
    const last = step === FLOOR.steps - 1;
    const radius = outer - (step + 1) * FLOOR.tread;
    base.drum([0, foot, 0], radius, (step + 1) * rise - foot, last ? stuff('cobbles', '#ece4d0') : STONE, SOLID);
  }
  const floor = base.at([0, FLOOR.steps * rise, 0]);
  for (const side of floor.around(COLUMNS.count, 30)) buildColumn(side.at([0, 0, COLUMNS.radius]));
  for (const side of floor.around(COLUMNS.count)) {
    const lintel = side.at([0, COLUMNS.height, COLUMNS.radius * Math.cos(Math.PI / COLUMNS.count)]);
    lintel.box([0, -0.3, 0], [COLUMNS.radius, 0.6, 0.5], LACQUER, SOLID);
    lintel.box([0, -0.3, 0], [0.9, 0.36, 0.6], GOLD);
    fitLamp(lintel.at([0, -1.05, 0]).scaled(1.2));
  }
  const eaves = floor.at([0, COLUMNS.height, 0]);
  eaves.drum([0, 0, 0], 6.3, 0.22, GOLD);
  eaves.lathe(
    [
      [6.5, 0.22],
      [4.4, 1.1],
      [2.5, 2.7],
    ],
    stuff('tiles', HUES.teal),
    SOLID,
  );
  eaves.drum([0, 2.6, 0], 2.3, 1.7, MARBLE, SOLID);
  for (const side of eaves.around(6))
    side.at([0, 3.45, 2.2]).trim([0, 0], [0.9, 0.9, 0.15], stuff('window', LACQUER.colour));
  buildSpireRoof(eaves.at([0, 4.3, 0]), 3.7, HEIGHT - COLUMNS.height - 5, HUES.teal);

  floor.lathe(
    [
      [0.9, 0],
      [0.45, 0.6],
      [1.1, 1.1],
    ],
    DRESSED_STONE,
  );
  floor.solidDrum([0, 0, 0], 0.9, 1.1);
  floatCrystal(floor.at([0, 2.5, 0]), 0.8, 1.1);
  base.occupy(outer - FLOOR.tread);
  base.bare(outer - FLOOR.tread);
}

function buildColumn(joiner: Joiner): void {
  joiner.post([0, 0, 0], [1, 0.45, 1], DRESSED_STONE, { top: 0.85 });
  joiner.drum([0, 0.45, 0], 0.38, COLUMNS.height - 0.45, MARBLE, { top: 0.85 });
  joiner.drum([0, COLUMNS.height - 1, 0], 0.42, 0.2, GOLD);
  joiner.post([0, COLUMNS.height - 0.7, 0], [0.9, 0.7, 0.9], LACQUER);
  joiner.solidDrum([0, 0, 0], 0.42, COLUMNS.height);
}
