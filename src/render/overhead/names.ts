import { textOr } from '../../content/strings.ts';
import type { VillagerRules } from '../../content/village/index.ts';
import { clamp, lerp, smoothstep } from '../../core/maths.ts';
import { isWithin } from '../../core/unboxed.ts';
import { copyVec, flatDistance, vec3 } from '../../core/vector.ts';
import type { GameView } from '../../sim/game-view.ts';
import { type Character, heroOf } from '../../sim/state.ts';
import type { Icon } from './icons.ts';
import { ink } from './inks.ts';
import { createLine, type Ink, type Painter } from './quads.ts';
import type { Screen } from './screen.ts';

/** From the hero, where each is whole and where it is gone. */
const FADE_METRES = { name: [5, 7], trade: [24, 30], mark: [50, 62] } as const;
const POINTS = { name: 13, role: 10, trade: 17, mark: 22, gap: 3, bob: 2 };
/** A sign is at its full size within this of the camera, and never under this share of it. */
const SHRINK = { metres: 11, least: 0.62 };
const ASKING_TICKS = 15;
const HEAD_ROOM_METRES = 0.06;
/** A wall this near to someone, such as a stall's awning, does not hide the sign over them. */
const SHELTER_METRES = 2.5;

const INKS = {
  name: ink('#ffffff', { outline: 0.14, gloss: 0 }),
  offered: ink('#ffe9a8', { outline: 0.14, gloss: 0 }),
  role: ink('#dfe6f5', { outline: 0.15, gloss: 0 }),
  trade: ink('#fff6e0', { outline: 0.11, gloss: 0.2 }),
  offer: ink('#ffc83e', { outline: 0.12 }),
  ready: ink('#7fe04a', { outline: 0.12 }),
};
const MARK_ICONS = { offer: 'alert', ready: 'query' } as const;
const TRADE_ICONS: Record<VillagerRules['deed'], Icon | null> = {
  none: null,
  talk: null,
  smithy: 'anvil',
  bench: 'flask',
  shop: 'purse',
};

/** Whether someone has a quest to give, or one to finish. */
type Mark = keyof typeof MARK_ICONS | null;

const top = vec3();

interface Label {
  name: string;
  role: string;
  mark: Mark;
  askedTick: number;
  /** How much of it showed when it was last asked about, and whether it is to show now. */
  shown: number;
  isInSight: boolean;
}

/** Paints what floats over villagers and waiting companions: a name from near, a trade's sign, and a quest's mark from far. */
export class Names {
  private readonly labels = new Map<string, Label>();
  private readonly line = createLine();

  constructor(
    private readonly quads: Painter,
    private readonly screen: Screen,
    private readonly game: Pick<GameView, 'state' | 'terrain'>,
    private readonly markOf: (kind: string) => Mark,
  ) {}

  /** Has the names looked up again. */
  forget(): void {
    this.labels.clear();
  }

  paint(seconds: number): void {
    const { state } = this.game;
    const { characters, village } = state;
    if (state.activity !== null || state.paused) return;
    for (let i = 0; i < village.people.length; i++) this.paintOne(village.people[i], village.people[i].manner, seconds);
    for (let i = 0; i < characters.length; i++)
      if (characters[i].membership === 'waiting') this.paintOne(characters[i], null, seconds);
  }

  private paintOne(person: Character, manner: VillagerRules | null, seconds: number): void {
    const { quads, screen } = this;
    const { state } = this.game;
    const hero = heroOf(state).position;
    if (!isWithin(person.position, hero, FADE_METRES.mark[1]) || manner?.deed === 'none') return;
    const { heightMetres } = person.rules;
    const head = screen.locateActor(person, ((manner?.heightMetres ?? heightMetres) + HEAD_ROOM_METRES) / heightMetres);
    if (!screen.shows(head, POINTS.mark)) return;
    const metres = flatDistance(person.position, hero);
    const label = this.labelOf(person);
    const { name, role, mark } = label;
    const isOffered = state.party.promptId === person.id;
    const scale = clamp(SHRINK.metres / head.depthMetres, SHRINK.least, 1);
    const clear = (1 - screen.loomingShare(head, person)) * shownShare(label, state.tick);
    let y = head.y;
    quads.opacity = clear * smoothstep(FADE_METRES.name[1], FADE_METRES.name[0], metres);
    if (quads.opacity > 0) {
      const showsRole = isOffered && role !== '';
      if (showsRole) this.write(role, INKS.role, head.x, y, POINTS.role);
      if (showsRole) y -= POINTS.role + POINTS.gap;
      this.write(name, isOffered ? INKS.offered : INKS.name, head.x, y, POINTS.name);
      y -= (POINTS.name + POINTS.gap) * Math.min(quads.opacity * 2, 1);
    }
    const trade = manner && TRADE_ICONS[manner.deed];
    if (mark) {
      const bob = (1 + Math.sin(seconds * 3.2 + person.id)) * POINTS.bob;
      quads.opacity = clear * smoothstep(FADE_METRES.mark[1], FADE_METRES.mark[0], metres);
      quads.icon(MARK_ICONS[mark], INKS[mark], head.x, y - (POINTS.mark / 2 + bob) * scale, POINTS.mark * scale);
    } else if (trade && metres < FADE_METRES.trade[1]) {
      quads.opacity = clear * smoothstep(FADE_METRES.trade[1], FADE_METRES.trade[0], metres);
      quads.icon(trade, INKS.trade, head.x, y - (POINTS.trade / 2) * scale, POINTS.trade * scale);
    }
  }

  private write(text: string, colour: Ink, x: number, foot: number, size: number): void {
    const { line } = this;
    line.x = x;
    line.y = foot - size / 2;
    line.size = size;
    this.quads.text(text, colour, line);
  }

  /** One with something to hand in is shown through walls, since the player is looking for them. */
  private isInSight({ position, rules }: Character, mark: Mark): boolean {
    const eye = this.screen.camera.position;
    copyVec(top, position).y += rules.heightMetres;
    if (mark === 'ready') return true;
    return (1 - this.game.terrain.sweepView(eye, top, 0)) * flatDistance(eye, top) < SHELTER_METRES;
  }

  private labelOf(person: Character): Label {
    const { kind, membership } = person;
    const { state } = this.game;
    let label = this.labels.get(kind);
    if (!label) {
      const key = `${membership === 'resident' ? 'villager' : 'fighter'}.${kind}`;
      const role = membership === 'resident' ? textOr(`${key}.role`, '') : '';
      label = { name: textOr(key, ''), role, mark: null, askedTick: -Infinity, shown: 0, isInSight: false };
      this.labels.set(kind, label);
    }
    if (state.tick - label.askedTick >= ASKING_TICKS) {
      const wasAskedLately = state.tick - label.askedTick < 2 * ASKING_TICKS;
      const wasInSight = label.isInSight;
      label.mark = this.markOf(kind);
      label.isInSight = this.isInSight(person, label.mark);
      label.shown = Number(wasAskedLately ? wasInSight : label.isInSight);
      label.askedTick = state.tick;
    }
    return label;
  }
}

/** It fades between one look for walls and the next. */
function shownShare({ shown, isInSight, askedTick }: Label, tick: number): number {
  return lerp(shown, Number(isInSight), (tick - askedTick) / ASKING_TICKS);
}
