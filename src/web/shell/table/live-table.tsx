import { useCallback, useEffect, useEffectEvent, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { accept } from '../../../core/refusal.ts';
import type { Seat } from '../../../core/seat.ts';
import type { TableInfo } from '../../../table/protocol/info.ts';
import type { Session } from '../../../table/session/session.ts';
import { Callout } from '../../ui/callout.tsx';
import type { GameModule, Player } from '../../ui/game-module.ts';
import { nextPaint } from '../../ui/motion.ts';
import { onDemand } from '../../ui/on-demand.tsx';
import { useReport } from '../../ui/refusal-text.ts';
import { rememberPortrait } from '../../ui/settings.ts';
import { askHint } from '../bots/bot-client.ts';
import { OwnFace } from '../seats/face-button.tsx';
import { resignationOf } from '../seats/players.ts';
import { useUpdatesHeld } from '../updates.ts';
import { useTurnAlert, useWakeLock } from './attention.ts';
import { Curtain, useCurtain } from './curtain.tsx';
import { usePacing } from './pacing.ts';
import { useFinishedGame } from './session-hooks.tsx';
import { TableFrame } from './table-frame.tsx';

const Result = onDemand(async () => (await import('./result.tsx')).Result);
const EndGameDialog = onDemand(async () => (await import('./end-game.tsx')).EndGameDialog);

interface LiveTableProps {
  readonly module: GameModule;
  readonly session: Session;
  readonly info: TableInfo;
  readonly players: readonly Player[];
  readonly isOnline: boolean;
  readonly ownSeats: readonly Seat[];
  /** On a shared device: the screen has shown all there is, so it may pass to the next player. */
  readonly onRest?: () => void;
  /** On a shared device: everyone has been reading the screen, and what follows may be secret. */
  readonly onExposed?: () => void;
  /** On a shared device: a spectator's session, from which comes all that anyone holding the device can open. */
  readonly onlookers?: Session;
  readonly tools?: ReactNode;
  readonly above?: ReactNode;
  readonly logNotes?: ReactNode;
  readonly resultNotes?: ReactNode;
  readonly verdict?: ReactNode;
  readonly onward?: ReactNode;
}

/** One viewer's game in progress, on this device or online, from its first entry to its result. */
export function LiveTable(props: LiveTableProps): ReactElement {
  const { module, session, info, players, isOnline, ownSeats, onRest, onExposed, onlookers } = props;
  const { tools, above, logNotes, resultNotes, verdict, onward } = props;
  const { t } = useTranslation();
  const [, navigate] = useLocation();
  const report = useReport();
  const pacing = usePacing(session, module, players, onExposed);
  const { seat, view, history, isAtRest, hold } = pacing;
  const [isEnding, setEnding] = useState(false);
  const isShared = ownSeats.length > 1;
  const isOver = info.status === 'finished';

  const isMyTurn = useTurnAlert(seat !== null && info.waiting.includes(seat), isAtRest);
  const finished = useFinishedGame(session, { isOnline, ownSeats });
  const [isCurtainDrawn, liftCurtain] = useCurtain(isShared && seat !== null && !isOver && module.needsCurtain(view));
  useWakeLock(!isOver);
  useUpdatesHeld();
  useEffect(() => {
    if (isOver) Result.prepare();
  }, [isOver]);

  const rest = useEffectEvent(() => onRest?.());
  useEffect(() => {
    if (isAtRest) rest();
  }, [isAtRest, info]);

  const play = useCallback(
    async (moves: readonly unknown[]) => {
      // A game on this device answers in the same breath, which would hold up the frame that shows the tap.
      if (!isOnline) await nextPaint();
      return session.move(moves.map((move) => module.game.notation.formatMove(move)));
    },
    [session, module, isOnline],
  );
  const askCoach = useCallback(
    (draftView: unknown) => askHint({ game: module.game.id, view: draftView, history: session.getSnapshot().history }),
    [session, module],
  );
  const isAskingRematch = useRef(false);
  const rematch = async (): Promise<void> => {
    if (isAskingRematch.current) return;
    isAskingRematch.current = true;
    // A spectator cannot call for a rematch, but may follow the players to theirs.
    const next = seat === null && info.rematch !== null ? accept(info.rematch) : await session.rematch();
    isAskingRematch.current = next.ok;
    if (next.ok) navigate(`/${isOnline ? 't' : 'play'}/${next.value}`, { replace: true });
    else if (next.refusal.code !== 'closed') report(next.refusal);
  };

  const choosePortrait = async (own: Seat, portrait: string): Promise<void> => {
    if (!isShared) rememberPortrait(module.game.id, portrait);
    const refusal = await session.rename(info.seats[own - 1].name, portrait);
    if (refusal) report(refusal);
  };

  const canEnd = seat !== null && !isOver && !info.club?.event;
  const endDialog = isEnding && canEnd && (
    <EndGameDialog
      {...{ module, session, info, isShared }}
      player={players[seat - 1]}
      onClose={() => setEnding(false)}
    />
  );

  // The entry that calls for a curtain is everyone's to see, so it has its beat first.
  if (isCurtainDrawn && seat !== null && (pacing.isCaughtUp || pacing.step === null)) {
    return (
      <>
        <Curtain player={players[seat - 1]} module={module} onLift={liftCurtain} onEnd={() => setEnding(true)} />
        {endDialog}
      </>
    );
  }
  const resignation = resignationOf(info.ending, players);
  const notes = (
    <>
      {resignation && <Callout icon="flag" tone="caution" title={resignation} />}
      {resultNotes}
    </>
  );
  const onPortrait = seat === null || info.club ? undefined : (chosen: string) => void choosePortrait(seat, chosen);
  const result = isOver && isAtRest && (
    <Result
      {...{ module, info, view, players, finished, verdict, notes, onward }}
      you={isShared ? null : seat}
      onRematch={info.club?.event || (seat === null && info.rematch === null) ? undefined : () => void rematch()}
    />
  );
  return (
    <TableFrame
      {...{ module, view, players, tools, logNotes }}
      history={onlookers?.getSnapshot().history.slice(0, history.length) ?? history}
      onEnd={canEnd ? () => setEnding(true) : undefined}
      ownFace={
        onPortrait &&
        seat !== null &&
        !isOver && <OwnFace module={module} player={players[seat - 1]} onChange={onPortrait} />
      }
      options={info.options}
      alert={isMyTurn ? t('table.yourTurn') : undefined}
      above={
        <>
          {above}
          {result}
        </>
      }
    >
      <module.Table
        key={seat}
        {...{ view, history, players, isShared, play, hold }}
        choosePortrait={onPortrait}
        help={info.settings.help}
        hasEndedEarly={info.ending !== undefined && pacing.isCaughtUp}
        anchor={seat ?? ownSeats[0] ?? 1}
        canAct={seat !== null && pacing.isCaughtUp && !isOver}
        memoryKey={`${info.id}/${seat ?? 'watching'}`}
        answerFirst={info.isAskingFirst && seat !== null ? (first) => void session.answerFirst(first) : undefined}
        askCoach={info.settings.hints && seat !== null ? askCoach : undefined}
      />
      {endDialog}
    </TableFrame>
  );
}
