import { dismissAttacks } from '../combat/moves.ts';
import { heroOf } from '../state.ts';
import type { Systems } from '../world/systems.ts';
import { Altar } from './altar.ts';
import { Checkpoints } from './checkpoints.ts';
import type { ShrinesCommand } from './commands.ts';
import { Escort } from './escort.ts';
import { Trial } from './trial.ts';

interface Parts {
  checkpoints: Checkpoints;
  trial: Trial;
  altar: Altar;
  escort: Escort;
}

/** A shrine's checkpoints, trial and altar. In any other level it does nothing. */
export class Shrines {
  private readonly parts: Parts | null = null;

  constructor(private readonly site: Systems) {
    const { shrine } = site.level;
    if (!shrine) return;
    const trial = new Trial(site, shrine.trial);
    const checkpoints = new Checkpoints(site, shrine.checkpoints);
    const parts = { checkpoints, trial, altar: new Altar(site, shrine), escort: new Escort(site, trial) };
    this.parts = parts;
    this.rewind(parts);
    checkpoints.gather();
    parts.escort.update();
    site.events.on('partyWoke', () => this.rewind(parts));
  }

  update(): void {
    if (!this.parts) return;
    this.parts.checkpoints.update();
    this.parts.trial.update();
    this.parts.escort.update();
  }

  /** A command that is refused throws before it changes anything. */
  obey({ type }: ShrinesCommand): void {
    const { parts } = this;
    const { state, events, level } = this.site;
    if (!parts) throw new Error('You are not in a shrine');
    if (heroOf(state).health.life !== 'alive') throw new Error('Wait until you wake');
    if (type === 'toCheckpoint') {
      this.rewind(parts);
      parts.checkpoints.gather();
      return;
    }
    const gate = level.objects.find((object) => object.kind === 'gate');
    if (!gate) throw new Error('This shrine has no way out');
    events.emit({ type: 'gateUsed', tick: state.tick, level: gate.to });
  }

  /** Leaves the shrine as a reload would find it. */
  private rewind({ trial, escort }: Parts): void {
    for (const { id } of this.site.state.characters) dismissAttacks(this.site, id);
    trial.callOff();
    this.site.props.reset();
    escort.oweHero();
  }
}
