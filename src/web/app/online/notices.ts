import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { TableInfo } from '../../../table/info.ts';
import { announce } from '../../ui/announce.tsx';
import { isolate } from '../../ui/i18n.ts';
import { toast } from '../../ui/toast.tsx';
import { seatName } from '../table/names.ts';

/** Tells the player what has happened to a seat since they came: a link reissued, a stand-in, a clock run out. */
export function useNotices(info: TableInfo): void {
  const { t } = useTranslation();
  const previous = useRef(info);
  useEffect(() => {
    const before = previous.current;
    previous.current = info;
    const lastSeen = before.notices.at(-1)?.id ?? -1;
    for (const { kind, seat } of info.notices.filter(({ id }) => id > lastSeen)) {
      // A seat that was just emptied no longer says whose it was.
      const occupant = (kind === 'freed' || kind === 'left' ? before : info).seats[seat - 1];
      if (!occupant) continue;
      const text = t(`notice.${kind}`, { name: isolate(seatName(occupant)) });
      // The lobby shows who has come.
      if (kind === 'joined' && before.status === 'lobby') announce(text);
      else toast(text);
    }
  }, [info, t]);
}
