import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import { Button } from '../../../ui/button.tsx';
import type { TableProps } from '../../../ui/game-module.ts';
import { GuideBubble } from '../../../ui/guide-bubble.tsx';
import { nextPaint, usePace } from '../../../ui/motion.ts';
import { onDemand } from '../../../ui/on-demand.tsx';
import { useTableMemory } from '../../../ui/storage.ts';
import { useTap } from '../../../ui/touch.tsx';
import { movesThisRound } from '../play/round-so-far.ts';
import { roundHeadline } from '../words/sentences.ts';
import { teach, useWords } from '../words/translate.ts';
import styles from './round-end.module.css';

const Sums = onDemand(async () => (await import('./sums.tsx')).Sums);
export const Scores = onDemand(async () => (await import('./scores.tsx')).Scores);

/** Long enough to see the last cards land before the sheet covers them. */
const LAST_LOOK_MS = 1500;

/** People who share a device read the sheet together, so they share the memory of having read it. */
function readersKey({ memoryKey, isShared }: TableProps<Banakil>): string | null {
  return isShared && memoryKey !== null ? `${memoryKey.split('/')[0]}/everyone` : memoryKey;
}

interface RoundEnding {
  /** A round has just ended, and its last cards are landing. */
  readonly isLanding: boolean;
  readonly isShown: boolean;
  readonly markRead: () => void;
}

/** Holds the table from the end of a round until its sheet has been read, across a reload too. */
export function useRoundEnd(table: TableProps<Banakil>): RoundEnding {
  const { view, history, players, isShared, replay } = table;
  const finished = view.rounds.length;
  // Between people, a shared screen has a spectator's view, and its sheet is still theirs to read.
  const readers = players.filter(({ seat, isBot }) => (isShared ? !isBot : seat === view.seat));
  const [read, setRead] = useTableMemory(
    readersKey(table),
    'rounds-read',
    readers.length === 0 ? finished : 0,
    z.int(),
  );
  // Whoever has moved in the next round read the sheet somewhere, if not on this device.
  const hasMovedOn = isInPlay(view.phase) && readers.some(({ seat }) => movesThisRound(history, seat).length > 0);
  const isUnread = !replay && finished > read && !hasMovedOn;

  // Fetched once someone is down, so that the sheet is there when the round ends, even if the signal has gone.
  const isUnderWay = !replay && view.melds.length > 0;
  useEffect(() => {
    if (isUnderWay) for (const page of [Sums, Scores]) page.prepare();
  }, [isUnderWay]);

  const pause = LAST_LOOK_MS * usePace();
  const [landed, setLanded] = useState(finished);
  useEffect(() => {
    const timer = setTimeout(() => setLanded(finished), pause);
    return () => clearTimeout(timer);
  }, [finished, pause]);

  const wasUnread = useRef(false);
  useLayoutEffect(() => {
    if (isUnread || table.isShared || !wasUnread.current) table.hold(isUnread);
    // Dealing is slow on an old phone, so the sheet is seen to go first.
    else void nextPaint().then(() => !wasUnread.current && table.hold(false));
    wasUnread.current = isUnread;
    // oxlint-disable-next-line react/exhaustive-deps -- the app is told of each change once, whatever else is drawn again
  }, [isUnread]);

  const isLanding = isUnread && landed !== finished && !isInPlay(view.phase);
  return { isLanding, isShown: isUnread && !isLanding, markRead: () => setRead(finished) };
}

interface RoundEndProps {
  readonly table: TableProps<Banakil>;
  readonly onRead: () => void;
}

/** A finished round in two pages: the hands face up with the sum worked out, then the sheet and the race. */
export function RoundEnd({ table, onRead }: RoundEndProps): ReactElement {
  const { t, dir } = useWords();
  const { view, players, anchor, script } = table;
  const [page, setPage] = useState<'sum' | 'sheet'>('sum');
  const heading = useRef<HTMLHeadingElement>(null);
  const id = useId();
  useEffect(() => heading.current?.focus(), [page]);

  const last = view.phase === 'over' ? t('round.toResult') : t('round.next');

  const tap = useTap(page);
  const goOn = tap((shown, event) => {
    // The second tap of a double tap must not skip a page unread.
    if (event.detail > 1) return;
    if (shown === 'sum') setPage('sheet');
    else onRead();
  });

  return (
    <section className={styles.cover} dir={dir} aria-labelledby={id}>
      <div className={styles.sheet}>
        <h2 ref={heading} id={id} className={styles.heading} tabIndex={-1}>
          <small>{t('round.number', { number: view.rounds.length })} </small>
          {page === 'sum' ? roundHeadline(view, players) : t('round.sheet')}
        </h2>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it */}
        <div key={page} className={styles.body} tabIndex={0}>
          {script && (
            <GuideBubble className={styles.guide}>
              {page === 'sum' ? teach('guide.sum') : teach('guide.sheet')}
            </GuideBubble>
          )}
          {page === 'sum' ? <Sums {...table} /> : <Scores view={view} players={players} />}
        </div>
        {view.seat !== null && (
          <p className={styles.clock}>
            {players[anchor - 1].status} {t('round.clockRuns')}
          </p>
        )}
        <div className={styles.actions}>
          {page === 'sheet' && (
            <Button icon="back" onClick={() => setPage('sum')}>
              {t('round.toHands')}
            </Button>
          )}
          <Button variant="primary" className={styles.next} onClick={goOn}>
            {page === 'sum' ? t('round.toSheet') : last}
          </Button>
        </div>
      </div>
    </section>
  );
}
