import { useEffect, useEffectEvent, useRef } from 'react';
import * as z from 'zod/mini';
import type { Viewer } from '../../../core/seat.ts';
import type { TableInfo } from '../../../table/protocol/info.ts';
import { nameAmong, seatName } from '../../shell/seats/players.ts';
import { announce } from '../../ui/announce.tsx';
import { isolate } from '../../ui/i18n.ts';
import { useRefusalText } from '../../ui/refusal-text.ts';
import { playSound, type Sound } from '../../ui/sound.ts';
import { load, save } from '../../ui/storage.ts';
import { toast } from '../../ui/toast.tsx';
import type { OnlineTable } from './online-table.ts';
import { useWords, type Words } from './words.ts';

export const DOORBELL: Sound = [0.6, 0, 784, 0.005, 0.08, 0.3, 0, 1, 0, 0, -161, 0.12];

const HOST = z.object({ seat: z.int(), name: z.string() });
type Host = z.infer<typeof HOST>;

function hostOf({ host, seats }: TableInfo): Host | undefined {
  return host === null ? undefined : { seat: host, name: seats[host - 1].name };
}

/** A host who moves keeps their name, and one who takes a new name keeps their seat. */
function hostNews(t: Words, before: Host | undefined, now: Host | undefined, viewer: Viewer): string[] {
  if (!before || !now || before.seat === now.seat || before.name === now.name) return [];
  return [now.seat === viewer ? t('online.youAreHost') : t('online.newHost', { name: isolate(now.name) })];
}

function seatNews(t: Words, before: TableInfo, info: TableInfo): string[] {
  const lastSeen = before.notices.at(-1)?.id ?? -1;
  return info.notices
    .filter(({ id }) => id > lastSeen)
    .slice(-1)
    .map(({ kind, seat }) => {
      // A seat that was just emptied no longer says whose it was.
      const { seats } = kind === 'freed' || kind === 'left' ? before : info;
      return t(`notice.${kind}`, { name: isolate(nameAmong(seats[seat - 1], seats)) });
    });
}

function refusalNews(t: Words, before: TableInfo, { declined, seats }: TableInfo, viewer: Viewer): string[] {
  if (!declined || declined.id === before.declined?.id || declined.seat === viewer) return [];
  return [t('proposal.declined', { name: isolate(seatName(seats[declined.seat - 1])) })];
}

/** Tells the player what has just happened: a stand-in, a clock run out, a new host, an ending turned down. */
export function useNotices({ info, seat }: OnlineTable): void {
  const t = useWords();
  const previous = useRef<TableInfo>(undefined);
  useEffect(() => {
    const before = previous.current;
    previous.current = info;
    // The role mostly passes while its holder is away, so they must be told on coming back.
    const storedName = `memory/${info.id}/host`;
    const hostBefore = before ? hostOf(before) : load(storedName, HOST);
    const host = hostOf(info);
    if (seat !== null) save(storedName, host);
    const news = [
      ...seatNews(t, before ?? info, info),
      ...hostNews(t, hostBefore, host, seat),
      ...refusalNews(t, before ?? info, info, seat),
    ];
    if (news.length > 0) toast(news.join(' '));
  }, [info, seat, t]);
}

/** Says what became of a move that was still unanswered when the page was last left. */
export function useResentMove({ session }: OnlineTable): void {
  const t = useWords();
  const refusalText = useRefusalText();
  const tell = useEffectEvent((answer: Awaited<typeof session.resentMove>) => {
    if (answer?.ok) toast(t('online.moveArrived'));
    else if (answer && answer.refusal.code !== 'closed') {
      toast(`${t('online.moveLost')} ${refusalText(answer.refusal)}`, 'warning');
    }
  });
  useEffect(() => {
    void session.resentMove.then((answer) => tell(answer));
  }, [session]);
}

/** The lobby shows who is there. This tells those who cannot see it, and anyone whose own seat has gone. */
export function useLobbyNews({ seats }: TableInfo, seat: Viewer): void {
  const t = useWords();
  const previous = useRef({ seats, seat });
  useEffect(() => {
    const before = previous.current;
    previous.current = { seats, seat };
    if (before.seat !== null && seat === null) toast(t('lobby.unseated'));
    const known = before.seats.filter(({ kind }) => kind === 'person').map(({ name }) => name);
    for (const { name } of seats.filter((each) => each.kind === 'person' && !known.includes(each.name))) {
      announce(t('notice.joined', { name: isolate(name) }));
      playSound(DOORBELL);
    }
  }, [seats, seat, t]);
}
