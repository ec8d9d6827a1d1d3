import exit from 'game-icon:exit-door';
import stairs from 'game-icon:stairs';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Run } from '../../../sim/descent/progress.ts';
import { isBetweenFights, returnBonus } from '../../../sim/descent/run.ts';
import { Icon } from '../../icon.tsx';
import { Button, Confirm, Detail, Lines } from '../../kit/index.ts';
import { figure, text } from '../../text.ts';
import type { ScreenProps } from '../screen.ts';
import { Held, tallyOf } from './held.tsx';

/** A run that is under way or waiting, and the ways to go on with it, put it by or end it. */
export function RunPage({ host, back, run }: ScreenProps & { run: Run }): JSX.Element {
  const rules = host.game.content.descent;
  const [isAsking, setAsking] = useState(false);
  const { embers, depth, pure, seed, suspended } = run;
  const bonus = isBetweenFights(rules, run) ? returnBonus(rules, run) : 0;
  const goOn = (): void => void (suspended ? host.ask({ type: 'resumeRun' }) : back());
  const actions = (
    <>
      <Button icon={exit} onClick={() => setAsking(true)}>
        {text('descent.leave')}
      </Button>
      <Button look="primary" autofocus onClick={goOn}>
        {text(suspended ? 'descent.resume' : 'descent.goOn')}
      </Button>
    </>
  );
  const lines = [
    { label: text('descent.embers'), value: figure(embers) },
    { label: text('descent.bonus.now'), value: `+${figure(bonus)}` },
    tallyOf(run),
  ];
  return (
    <>
      <Held rules={rules} run={run} />
      <Detail
        title={text('descent.floor', { depth })}
        kind={text(pure ? 'descent.seed.pure' : 'descent.seed.of', { seed })}
        colour="#d8682c"
        picture={<Icon name={stairs} />}
        actions={actions}
      >
        <Lines lines={lines} />
        {!suspended && <Button onClick={() => host.ask({ type: 'suspendRun' })}>{text('descent.suspend')}</Button>}
      </Detail>
      {isAsking && (
        <Confirm
          danger
          title={text('descent.leave.ask')}
          confirm={text('descent.leave')}
          onCancel={() => setAsking(false)}
          onConfirm={() => host.ask({ type: 'leaveRun' })}
        >
          {text(pure ? 'descent.leave.pure' : bonus > 0 ? 'descent.leave.bonus' : 'descent.leave.plain', {
            embers,
            bonus,
          })}
        </Confirm>
      )}
    </>
  );
}
