import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { fetchListedTables, fetchServerInfo, fetchSummary } from '../../../client/api.ts';
import type { TableSummary } from '../../../table/protocol/info.ts';
import { askAboutTable } from '../../data/clubs.ts';
import {
  followOnlineGame,
  forgetArchivedGames,
  forgetGame,
  listSavedGames,
  type SavedGame,
} from '../../data/saved-games.ts';
import { findCard, gameName } from '../../shell/catalogue.ts';
import { listNames, nameAmong, seatName } from '../../shell/seats/players.ts';
import { isSwitching } from '../../shell/updates.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { Confirm } from '../../ui/dialog.tsx';
import { formatMoment } from '../../ui/i18n.ts';
import styles from './table-lists.module.css';

interface TableRowsProps {
  readonly title: string;
  /** A small button beside the title. */
  readonly action?: ReactNode;
  readonly children: ReactNode;
}

function TableRows({ title, action, children }: TableRowsProps): ReactElement {
  return (
    <section>
      <div className={styles.heading}>
        <h2>{title}</h2>
        {action}
      </div>
      <ul className={styles.rows}>{children}</ul>
    </section>
  );
}

interface TableRowProps {
  readonly summary: TableSummary;
  readonly href: string;
  readonly badge?: string;
  readonly about: string;
  readonly when?: string;
  /** A button after the link. */
  readonly children?: ReactNode;
}

/** A table that one can go to, in a list. */
function TableRow({ summary, href, badge, about, when, children }: TableRowProps): ReactElement {
  const Cover = findCard(summary.game)?.Cover;
  return (
    <li className={styles.row}>
      <Link href={href} className={styles.link}>
        <span className={styles.thumbnail}>{Cover && <Cover />}</span>
        <span className={styles.words}>
          <strong>
            {gameName(summary.game)} {badge && <span className={styles.badge}>{badge}</span>}
          </strong>{' '}
          <small>{about}</small> {when && <small>{when}</small>}
        </span>
        {summary.scores.some((score) => score !== 0) && (
          <span className={styles.scores}>
            {summary.scores.map((score, side) => (
              <bdi key={side} dir="ltr">
                {score}{' '}
              </bdi>
            ))}
          </span>
        )}
      </Link>
      {children}
    </li>
  );
}

const REFRESH_MS = 15_000;

function useListedTables(): readonly TableSummary[] {
  const [isAllowed, setAllowed] = useState(false);
  const [tables, setTables] = useState<readonly TableSummary[]>([]);
  useEffect(() => {
    void fetchServerInfo(location.origin).then((server) => setAllowed(server.ok && server.value.allowsListing));
  }, []);
  useEffect(() => {
    if (!isAllowed) return undefined;
    const refresh = (): void => {
      if (!document.hidden && !isSwitching.get())
        void fetchListedTables(location.origin).then((list) => setTables(list.ok ? list.value : []));
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [isAllowed]);
  return tables;
}

/** Tables that strangers may join, where the operator allows them. */
export function ListedTables(): ReactNode {
  const { t } = useTranslation();
  const tables = useListedTables();
  if (tables.length === 0) return null;
  return (
    <TableRows title={t('home.listed')}>
      {tables.map((summary) => (
        <TableRow
          key={summary.id}
          summary={summary}
          href={`/t/${summary.id}`}
          badge={t('home.seatsFree', { count: summary.seats.filter(({ kind }) => kind === 'open').length })}
          about={listNames(
            summary.seats.filter(({ kind }) => kind !== 'open').map((each) => nameAmong(each, summary.seats)),
          )}
        />
      ))}
    </TableRows>
  );
}

/** The games themselves must stay in sight on a phone. */
const SHOWN_AT_FIRST = 2;

/** Asks the server how an online game stands now. Without an answer, what was last seen of it stays. */
async function refresh({ summary, seat }: SavedGame): Promise<void> {
  if (seat === undefined) return;
  const latest = await askAboutTable(summary.id, (secret) => fetchSummary(location.origin, summary.id, secret));
  if (latest.ok) followOnlineGame(seat, summary, latest.value);
  else if (latest.refusal.code === 'no-such-table') forgetGame(summary.id);
}

function SavedRow({ game, onRemove }: { readonly game: SavedGame; readonly onRemove: () => void }): ReactElement {
  const { t } = useTranslation();
  const { summary, seat } = game;
  const isOnline = seat !== undefined;
  const people = summary.seats.filter(({ kind }) => kind === 'person');
  const others = isOnline || people.length > 1 ? people.filter((person) => person.seat !== seat) : [];
  const levels = new Set(summary.seats.flatMap(({ level }) => level ?? []));
  const company = [...others.map(seatName), ...[...levels].map((level) => t(`player.level.${level}`))];
  const about = [
    isOnline && t('home.online'),
    listNames(company),
    t('setup.playerCount', { count: summary.seats.length }),
  ];
  const day = formatMoment(summary.updatedAt);

  let badge: string | undefined;
  if (summary.status === 'lobby') badge = t('home.notStarted');
  else if (summary.status === 'finished') badge = t('home.finished');
  else if (isOnline && summary.waiting.includes(seat)) badge = t('table.yourTurn');
  return (
    <TableRow
      summary={summary}
      href={`/${isOnline ? 't' : 'play'}/${summary.id}`}
      badge={badge}
      about={about.filter(Boolean).join(' · ')}
      when={day}
    >
      <IconButton icon="trash" label={t('home.remove', { game: gameName(summary.game), day })} onClick={onRemove} />
    </TableRow>
  );
}

export function UnfinishedGames(): ReactNode {
  const { t } = useTranslation();
  const [games, setGames] = useState(() => {
    forgetArchivedGames();
    return listSavedGames();
  });
  const [isShowingAll, setShowingAll] = useState(false);
  const [removing, setRemoving] = useState<SavedGame>();
  useEffect(() => {
    void Promise.all(listSavedGames().map(refresh)).then(() => setGames(listSavedGames()));
  }, []);
  if (games.length === 0) return null;

  const shown = isShowingAll ? games : games.slice(0, SHOWN_AT_FIRST);
  const remove = (id: string): void => {
    forgetGame(id);
    setGames(listSavedGames());
  };
  const showAll = shown.length < games.length && (
    <Button variant="ghost" size="small" icon="down" onClick={() => setShowingAll(true)}>
      {t('home.showAll', { total: games.length })}
    </Button>
  );
  return (
    <TableRows title={t('home.unfinished')} action={showAll}>
      {shown.map((game) => (
        <SavedRow key={game.summary.id} game={game} onRemove={() => setRemoving(game)} />
      ))}
      {removing && (
        <Confirm
          title={t('home.removing.title')}
          action={t('home.removing.confirm')}
          onConfirm={() => remove(removing.summary.id)}
          onClose={() => setRemoving(undefined)}
        >
          {removing.seat === undefined ? t('home.removing.local') : t('home.removing.online')}
        </Confirm>
      )}
    </TableRows>
  );
}
