import { useEffect, useId, useLayoutEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { forgetAnnouncements } from '../../ui/announce.tsx';
import { dismissToast } from '../../ui/toast.tsx';
import { Button, firstTapOnly } from '../../ui/button.tsx';
import type { GameModule, Player } from '../../ui/game-module.ts';
import { isolate } from '../../ui/i18n.ts';
import { useTitle } from '../../ui/screen.ts';
import { HomeLink } from '../frame/page.tsx';
import { Face } from '../seats/face.tsx';
import styles from './curtain.module.css';

/** Whether a shared screen must be covered. Once lifted, it stays up until the need for it has passed. */
export function useCurtain(isNeeded: boolean): [isDrawn: boolean, lift: () => void] {
  const [isLifted, setLifted] = useState(false);
  if (isLifted && !isNeeded) setLifted(false);
  // What was said to one player must go when their secrets do, however they leave the screen.
  useLayoutEffect(() => {
    if (!isLifted) return undefined;
    return () => {
      forgetAnnouncements();
      dismissToast();
    };
  }, [isLifted]);
  return [isNeeded && !isLifted, () => setLifted(true)];
}

interface CurtainProps {
  readonly module: GameModule;
  readonly player: Player;
  readonly onLift: () => void;
  /** For when the awaited player has left the room. */
  readonly onEnd: () => void;
}

/** Takes the table's place, so that nothing secret is in the page, until the next player has the device. */
export function Curtain({ module, player, onLift, onEnd }: CurtainProps): ReactElement {
  const { t } = useTranslation();
  const id = useId();
  const title = t('curtain.pass', { name: isolate(player.name) });
  useTitle(title);
  useEffect(() => module.say?.(title), [module, title]);
  return (
    <main className={styles.curtain}>
      <div className={styles.ways}>
        <HomeLink />
        <Button variant="ghost" icon="flag" onClick={firstTapOnly(onEnd)}>
          {t('ending.open')}
        </Button>
      </div>
      <div className={styles.call}>
        <Face module={module} player={player} />
        <h1 id={id}>{title}</h1>
        <p>{t('curtain.lookAway')}</p>
        <Button
          variant="primary"
          size="large"
          icon="eye"
          aria-describedby={id}
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the control that had the focus has just gone
          autoFocus
          onClick={firstTapOnly(onLift)}
        >
          {t('curtain.ready')}
        </Button>
      </div>
    </main>
  );
}
