import { memo, useDeferredValue, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '../../../bots/review.ts';
import { formatOptions } from '../../../core/options.ts';
import type { Seat } from '../../../core/seat.ts';
import { parseBookmark, replayPath } from '../../data/replay-source.ts';
import { headlineOf, playersOf, resignationOf } from '../../shell/seats/players.ts';
import { Strip, TableFrame } from '../../shell/table/table-frame.tsx';
import type { Player, TableProps } from '../../ui/game-module.ts';
import { captionAt, watcherOf } from './captions.ts';
import { Controls, LabelledButton, ViewPicker, type PointOfView } from './controls.tsx';
import { PlayOnDialog } from './play-on-dialog.tsx';
import { useAddress, usePlayback, useShortcuts } from './playback.ts';
import { ProofBadge, RecordTools } from './record-tools.tsx';
import styles from './replay.module.css';
import type { Replay } from './replay.ts';
import { CoachNote, ReviewDialog, reviewLabel, useReview } from './review.tsx';
import { remarkAt, SeatRemarks } from './seat-remarks.tsx';
import type { Position } from './timeline.ts';

interface RemarkProps {
  readonly replay: Replay;
  readonly players: readonly Player[];
  readonly findings: readonly Finding[];
  readonly position: Position;
}

/** What stands above the table at a few positions: the coach's note, a seat that changed hands, or the result. */
function Remark({ replay, players, findings, position }: RemarkProps): ReactNode {
  const { module, timeline } = replay;
  const finding = findings.find(({ index }) => index === position);
  if (finding) {
    const played = captionAt(replay, players, position + 1, null);
    return <CoachNote key={position} {...{ module, finding, played }} />;
  }
  const { finished, winners } = timeline.standingAt(position);
  if (!finished) {
    const remark = remarkAt(timeline, position);
    return remark !== undefined && <Strip icon="swap" text={remark} />;
  }
  const watcher = watcherOf(replay);
  const headline = headlineOf(module.game, timeline.record.options, winners, players, watcher);
  const isWin = watcher === null ? winners.length > 0 : winners.includes(watcher);
  return (
    <Strip
      icon={isWin ? 'trophy' : 'info'}
      text={`${headline} ${resignationOf(timeline.record.ending, players)}`.trim()}
    />
  );
}

const HANDS_OFF = {
  canAct: false,
  isShared: false,
  memoryKey: null,
  play: () => Promise.resolve(undefined),
  hold: () => undefined,
} satisfies Partial<TableProps>;

interface ReplayTableProps {
  readonly replay: Replay;
  readonly players: readonly Player[];
  readonly position: Position;
  readonly seat: Seat;
  readonly showsAll: boolean;
}

/** The game's real table, at one position and from one seat. */
const ReplayTable = memo(function ReplayTable(props: ReplayTableProps): ReactElement {
  const {
    replay: { module, timeline },
    players,
    position,
    seat,
    showsAll,
  } = props;
  const shown = useMemo(() => {
    const views = players.map((player) => timeline.viewAt(position, player.seat));
    const history = timeline.history(seat).slice(0, position);
    return { view: views[seat - 1], history, replay: { views: showsAll ? views : null } };
  }, [timeline, players, position, seat, showsAll]);
  return <module.Table key={seat} {...HANDS_OFF} {...shown} players={players} anchor={seat} />;
});

export function Viewer({ replay }: { readonly replay: Replay }): ReactElement {
  const { t, i18n } = useTranslation('replay');
  const { module, timeline, ownSeats } = replay;
  const { names, options } = timeline.record;
  // oxlint-disable-next-line react/exhaustive-deps -- the names are in the current language
  const players = useMemo(() => playersOf(names, ownSeats), [names, ownSeats, i18n.language]);
  const [opening] = useState(() => parseBookmark(location.search, options.players));
  const [{ seat, showsAll }, setPointOfView] = useState<PointOfView>({
    seat: opening.seat ?? opening.review ?? ownSeats.at(0) ?? 1,
    showsAll: opening.seat === undefined,
  });
  const [dialog, setDialog] = useState<'review' | 'play-on' | undefined>(opening.review ? 'review' : undefined);
  const coach = useReview(replay.text, opening.review);
  const findings = coach.review?.status === 'done' ? coach.review.findings : [];
  const marks = findings.map(({ index }) => index);
  const playback = usePlayback(replay, opening.move ?? 0, marks);
  const { position } = playback;
  // The table may fall behind a fast scrub and catch up, so that the slider never waits for it.
  const shownPosition = useDeferredValue(position);
  const bookmark = { move: position, seat: showsAll ? undefined : seat };
  useShortcuts(timeline, playback);
  useAddress(replayPath(replay.source, bookmark));

  const closeDialog = (): void => setDialog(undefined);
  const openReview = (): void => {
    playback.goTo(position);
    if (!coach.review) coach.start(seat);
    setDialog('review');
  };
  const openPlayOn = (): void => {
    playback.goTo(position);
    setDialog('play-on');
  };
  const showDecision = (index: number, decider: Seat): void => {
    playback.goTo(index);
    setPointOfView({ seat: decider, showsAll: false });
    closeDialog();
  };
  const controls = (
    <Controls
      {...{ timeline, playback, marks }}
      caption={captionAt(replay, players, position, showsAll ? 'all' : seat)}
      picker={
        <ViewPicker gameId={module.game.id} players={players} value={{ seat, showsAll }} onChange={setPointOfView} />
      }
      badge={replay.proof && <ProofBadge proof={replay.proof} />}
      start={<LabelledButton icon="hint" label={reviewLabel(coach.review)} onClick={openReview} />}
      end={<LabelledButton icon="bot" label={t('playOn.open')} onClick={openPlayOn} />}
    />
  );
  return (
    <TableFrame
      {...{ module, players }}
      options={formatOptions(module.game.options, options)}
      view={timeline.viewAt(position, watcherOf(replay))}
      history={timeline.history(seat).slice(0, position)}
      alert={t('title')}
      logNotes={<SeatRemarks timeline={timeline} />}
      tools={<RecordTools replay={replay} bookmark={bookmark} />}
      above={<Remark {...{ replay, players, findings }} position={shownPosition} />}
      below={controls}
    >
      <div className={styles.table} aria-busy={shownPosition !== position}>
        <ReplayTable {...{ replay, players, seat, showsAll }} position={shownPosition} />
      </div>
      {dialog === 'review' && (
        <ReviewDialog {...{ replay, players, coach }} seat={seat} onShow={showDecision} onClose={closeDialog} />
      )}
      {dialog === 'play-on' && <PlayOnDialog {...{ timeline, players, position, seat }} onClose={closeDialog} />}
    </TableFrame>
  );
}
