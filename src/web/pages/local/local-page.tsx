import { use, useCallback, useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Redirect } from 'wouter';
import type { Result } from '../../../core/refusal.ts';
import type { Seat, Viewer } from '../../../core/seat.ts';
import type { TableInfo } from '../../../table/protocol/info.ts';
import type { LocalTable } from '../../../table/session/local-table.ts';
import { replayPath } from '../../data/replay-source.ts';
import { loadLocalGame, localGameName, type StoredGame } from '../../data/saved-games.ts';
import { findCard, loadGame } from '../../shell/catalogue.ts';
import { Loading, Notice } from '../../shell/frame/notice.tsx';
import { resumeLocalGame } from '../../shell/local-games.ts';
import { localSeatName } from '../../shell/seats/players.ts';
import { LiveTable } from '../../shell/table/live-table.tsx';
import { useSnapshot } from '../../shell/table/session-hooks.tsx';
import { Button } from '../../ui/button.tsx';
import type { GameModule } from '../../ui/game-module.ts';
import { useRefusalText } from '../../ui/refusal-text.ts';
import { onChangeElsewhere } from '../../ui/storage.ts';

/** Who should have a shared screen now. It stays with its holder until someone else is needed. */
function nextHolder(info: TableInfo | null, people: readonly Seat[], holder: Viewer): Viewer {
  if (!info) return holder;
  // Who starts is answered from a seat, and a rematch is asked for from one.
  if (info.isAskingFirst || info.status === 'finished') return holder ?? people[0];
  const awaited = info.waiting.filter((seat) => people.includes(seat));
  return awaited.find((seat) => seat === holder) ?? awaited[0] ?? holder;
}

/**
 * A local table as one of its people sees it. A shared screen starts with a spectator's view, and passes to a person
 * only once the table has nothing more to show everyone.
 */
function LocalGame({ module, table }: { readonly module: GameModule; readonly table: LocalTable }): ReactNode {
  const { i18n } = useTranslation();
  const { people } = table;
  const isShared = people.length > 1;
  const [holder, setHolder] = useState<Viewer>(isShared ? null : people[0]);
  /** Rises when everyone has seen the screen, so that even the same holder starts again behind the curtain. */
  const [exposures, setExposures] = useState(0);
  const sessions = useMemo(() => [null, ...table.people].map((viewer) => table.session(viewer)), [table]);
  const session = sessions[holder === null ? 0 : people.indexOf(holder) + 1];
  const { info } = useSnapshot(session);
  const seats = info?.seats;
  const players = useMemo(
    () =>
      (seats ?? []).map((each, _, all) => ({
        seat: each.seat,
        name: localSeatName(each, all, isShared),
        isBot: each.kind === 'bot',
        portrait: each.portrait,
        status: null,
      })),
    // oxlint-disable-next-line react/exhaustive-deps -- the names are in the current language
    [seats, isShared, i18n.language],
  );
  const hideHands = useCallback(() => {
    setHolder(null);
    setExposures((count) => count + 1);
  }, []);

  return (
    info && (
      <LiveTable
        key={`${holder}/${exposures}`}
        {...{ module, session, info, players }}
        isOnline={false}
        ownSeats={people}
        onRest={() => setHolder(nextHolder(info, people, holder))}
        onlookers={isShared ? sessions[0] : undefined}
        onExposed={isShared && holder !== null ? hideHands : undefined}
      />
    )
  );
}

function OpenedGame({ saved }: { readonly saved: StoredGame }): ReactElement {
  const { t } = useTranslation();
  const module = use(loadGame(saved.game));
  const refusalText = useRefusalText();
  const [table, setTable] = useState<Result<LocalTable>>();
  useEffect(() => {
    const opened = resumeLocalGame(saved, module.game);
    // oxlint-disable-next-line react/set-state-in-effect -- opening a table starts its bots, which a render must not
    setTable(opened);
    return () => {
      if (opened.ok) opened.value.close();
    };
  }, [saved, module]);
  if (!table) return <Loading />;
  if (!table.ok) return <Notice title={t('error.damaged')} text={refusalText(table.refusal)} />;
  return <LocalGame module={module} table={table.value} />;
}

/** An address in the browser's history outlives its table, and a finished game is still among "My games". */
function MissingGame({ id }: { readonly id: string }): ReactElement {
  const { t } = useTranslation();
  const [isKept, setKept] = useState<boolean>();
  useEffect(() => {
    import('../../data/archive.ts')
      .then(({ findGame }) => findGame(id))
      .then(
        (game) => setKept(game !== undefined),
        () => setKept(false),
      );
  }, [id]);
  if (isKept === undefined) return <Loading />;
  if (isKept) return <Redirect replace to={replayPath({ kind: 'mine', id })} />;
  return <Notice title={t('error.noGame.title')} text={t('error.noGame.text')} />;
}

/** A game on this device. If another tab moves it on, this one steps aside rather than fork it. */
export default function LocalPage({ id }: { readonly id: string }): ReactElement {
  const { t } = useTranslation();
  const [saved] = useState(() => loadLocalGame(id));
  const [isElsewhere, setElsewhere] = useState(false);
  useEffect(() => onChangeElsewhere(localGameName(id), () => setElsewhere(true)), [id]);

  if (!saved || !findCard(saved.game)) return <MissingGame id={id} />;
  if (!isElsewhere) return <OpenedGame saved={saved} />;
  const playHere = (
    <Button variant="primary" icon="play" onClick={() => location.reload()}>
      {t('error.elsewhere.action')}
    </Button>
  );
  return <Notice title={t('error.elsewhere.title')} text={t('error.elsewhere.text')} action={playHere} />;
}
