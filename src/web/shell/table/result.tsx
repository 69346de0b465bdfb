import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import type { Viewer } from '../../../core/seat.ts';
import type { TableInfo } from '../../../table/protocol/info.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/fields.tsx';
import type { GameModule, Player } from '../../ui/game-module.ts';
import { Icon } from '../../ui/icon.tsx';
import { AfterGame, type FinishedGame } from './session-hooks.tsx';
import { headlineOf } from '../seats/players.ts';
import styles from './result.module.css';
import { Strip } from './table-frame.tsx';
import { formatMoment, formatScore } from '../../ui/i18n.ts';
import { sharePicture } from '../../ui/share-picture.ts';
import { gameName } from '../catalogue.ts';
import { placeSides, Podium, type PlacedSide } from './podium.tsx';
import { drawResult } from './result-picture.ts';

interface ResultProps {
  readonly module: GameModule;
  readonly info: TableInfo;
  readonly view: unknown;
  readonly players: readonly Player[];
  /** Whom to call "you": nobody on a shared device, or for a spectator. */
  readonly you: Viewer;
  readonly finished: FinishedGame | undefined;
  readonly verdict?: ReactNode;
  /** What everyone must see with the result: a resignation, seats that changed hands, a lost connection. */
  readonly notes?: ReactNode;
  /** Takes the place of the way home. */
  readonly onward?: ReactNode;
  readonly onRematch?: () => void;
}

interface ShareProps {
  readonly info: TableInfo;
  readonly headline: string;
  readonly sides: readonly PlacedSide[];
  /** Where the players' faces are drawn already. */
  readonly podium: HTMLElement;
}

function ShareResult({ info, headline, sides, podium }: ShareProps): ReactNode {
  const { t } = useTranslation();
  const [picture, setPicture] = useState<Blob | null>(null);
  const draw = useEffectEvent(() =>
    drawResult({
      caption: gameName(info.game),
      headline,
      footer: `${t('brand.name')} · ${formatMoment(Date.now())}`,
      sides: sides.map(({ players, name, score, isWinner }) => ({
        name,
        isWinner,
        score: formatScore(score),
        faces: players.map(({ seat }) => ({
          drawing: podium.querySelector<SVGElement>(`[data-face-of="${seat}"] svg`),
          initial: podium.querySelector<HTMLElement>(`[data-face-of="${seat}"] [data-initial]`)?.dataset.initial ?? '',
        })),
      })),
    }),
  );
  useEffect(() => {
    draw().then(setPicture, console.error);
  }, [headline]);
  return (
    <Button
      icon="share"
      disabled={!picture}
      onClick={() => picture && sharePicture(picture, `${info.game}-${info.id}.png`)}
    >
      {t('result.share')}
    </Button>
  );
}

/** The game's end. It can be put aside for a look at the table, and a strip then brings it back. */
export function Result(props: ResultProps): ReactElement {
  const { module, info, view, players, you, finished, verdict, notes, onward, onRematch } = props;
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(true);
  const [podium, setPodium] = useState<HTMLDivElement | null>(null);
  const { game } = module;
  const winners = info.result?.winners ?? [];
  const headline = headlineOf(game, info.options, winners, players, you);
  const hasLost = you !== null && !winners.includes(you);
  if (!isOpen) {
    return (
      <Strip icon={hasLost || winners.length === 0 ? 'info' : 'trophy'} text={headline}>
        <Button size="small" onClick={() => setOpen(true)}>
          {t('result.show')}
        </Button>
      </Strip>
    );
  }
  const actions = (
    <>
      {onward ?? (
        <Link href="/" className={classes(buttonClass(), game.isForChildren && onRematch && styles.home)}>
          <Icon name="home" />
          {t('common.home')}
        </Link>
      )}
      {onRematch && (
        <Button
          variant="primary"
          icon="repeat"
          className={classes(game.isForChildren && styles.again)}
          onClick={onRematch}
        >
          {info.rematch === null ? t('result.rematch') : t('result.joinRematch')}
        </Button>
      )}
    </>
  );
  const sides = placeSides(module, info, players);
  // Children all celebrate, whoever has won.
  const isFestive = winners.length > 0 && (!hasLost || game.isForChildren === true);
  const extras = (
    <div className={styles.extras}>
      {podium && (
        <ShareResult {...{ info, sides, podium }} headline={headlineOf(game, info.options, winners, players, null)} />
      )}
      {finished && <AfterGame game={finished} />}
    </div>
  );
  return (
    <Dialog title={headline} onClose={() => setOpen(false)} actions={actions}>
      <Stack>
        <div className={classes(styles.lead, game.isForChildren && styles.forChildren)}>
          <Podium ref={setPodium} {...{ module, sides, isFestive }} />
          <div className={styles.beside}>
            {notes}
            {verdict}
            {!game.isForChildren && extras}
          </div>
        </div>
        <module.Scores view={view} players={players} />
        {game.isForChildren && (
          <details className={styles.tucked}>
            <summary>{t('result.forGrownUps')}</summary>
            {extras}
          </details>
        )}
      </Stack>
    </Dialog>
  );
}
