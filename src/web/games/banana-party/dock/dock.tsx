import type { ReactElement } from 'react';
import { formatLimb } from '../../../../games/banana-party/limb.ts';
import { classes } from '../../../ui/classes.ts';
import { useTap } from '../../../ui/touch.tsx';
import { Branch, Hub } from '../art/branch.tsx';
import { MonkeyPicture } from '../art/monkey.tsx';
import { Picture } from '../art/picture.tsx';
import { Pointer } from '../art/signs.tsx';
import type { Carried } from '../play/gestures.ts';
import type { Party } from '../play/party.ts';
import { bananasInWords, useWords } from '../words.ts';
import { BigButton, PeekButton } from './buttons.tsx';
import { Die } from './die.tsx';
import styles from './dock.module.css';
import { FarWalls } from './far-walls.tsx';

interface TrayProps {
  readonly party: Party;
  readonly carried: Carried | undefined;
  readonly className: string;
}

/** The monkeys that are waiting to be hung. */
function Tray({ party, carried, className }: TrayProps): ReactElement {
  const { view, anchor, hanging, pointed } = party;
  const tap = useTap(party);
  const t = useWords();
  const isReady = hanging.chosen === undefined;
  return (
    <div className={classes(styles.tray, className)}>
      <fieldset className={styles.monkeys} aria-label={t('tray.name')}>
        {hanging.draft.map((limb, index) => {
          const bananas = bananasInWords(t, view.owed[index]);
          const isChosen = index === hanging.chosen;
          return (
            <button
              key={index}
              type="button"
              className={classes(styles.monkey, (limb !== null || index === carried?.monkey) && styles.gone)}
              data-landmark={`tray-${index}`}
              aria-label={
                limb === null ? t('tray.monkey', { bananas }) : t('tray.hung', { bananas, limb: formatLimb(limb) })
              }
              aria-pressed={isChosen}
              onClick={tap((now) => now.hanging.choose(index))}
            >
              <MonkeyPicture owner={anchor} bananas={view.owed[index]} mood={isChosen ? 'cheering' : 'happy'} />
            </button>
          );
        })}
      </fieldset>
      <BigButton icon="shuffle" label={t('tray.surprise')} onClick={tap((now) => now.hanging.surprise())} />
      <BigButton
        icon="check"
        label={t('tray.done')}
        variant={isReady ? 'green' : 'secondary'}
        data-next={isReady || undefined}
        aria-disabled={!isReady}
        onClick={tap((now) => now.hanging.finish())}
      >
        {pointed === 'done' && <Pointer />}
      </BigButton>
    </div>
  );
}

interface DockProps {
  readonly party: Party;
  readonly carried: Carried | undefined;
  readonly className: string;
}

/** One limb for each turn of a limb that is left. */
function TurnsLeft({ party: { view, animation, pending } }: { readonly party: Party }): ReactElement {
  const isSpending = pending?.type === 'rotate' || animation?.told.type === 'rotate';
  const left = view.phase === 'rotate' ? view.rotationsLeft - Number(isSpending) : 0;
  return (
    <div className={styles.turns}>
      {Array.from({ length: left }, (_, index) => (
        <Picture key={index} box="-18 -24 76 42" className={styles.turn}>
          <Branch />
          <Hub />
        </Picture>
      ))}
    </div>
  );
}

/** What is at the player's hand: monkeys to hang, or else the die. */
export function Dock({ party, carried, className }: DockProps): ReactElement {
  const { view, players, anchor, task, peek, isPlaying } = party;
  if (task === 'hang') return <Tray party={party} carried={carried} className={className} />;
  const isOnlooker = !isPlaying || view.turn !== anchor;
  return (
    <div className={classes(styles.dock, className)}>
      <TurnsLeft party={party} />
      <Die party={party} />
      <div className={styles.side}>
        {isOnlooker && <FarWalls party={party} />}
        {!isOnlooker && peek && (
          <PeekButton player={players[anchor - 1]} onPeek={peek} isPeeking={party.showsMonkeys} />
        )}
      </div>
    </div>
  );
}
