// What a record says of seats that changed hands. The remarks are the record's own text, in whatever language it has.
import i18next from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseSeatRemark, type SeatRemark } from '../../../core/record.ts';
import { isolate } from '../../ui/i18n.ts';
import { wordPlace } from './captions.ts';
import styles from './replay.module.css';
import type { Position, Timeline } from './timeline.ts';

function remarksOf({ record }: Timeline): SeatRemark[] {
  const remarks = (record.remarks ?? []).flatMap((remark) => parseSeatRemark(remark) ?? []);
  return remarks.map((remark) => ({ ...remark, afterEntry: Math.min(remark.afterEntry, record.entries.length) }));
}

function wordRemark({ seat, text }: SeatRemark): string {
  return i18next.t('replay:seats.remark', { seat, text: isolate(text) });
}

/** The latest remark on a position, if it has any. */
export function remarkAt(timeline: Timeline, position: Position): string | undefined {
  const remark = remarksOf(timeline).findLast(({ afterEntry }) => afterEntry === position);
  return remark && wordRemark(remark);
}

/** All of them, for the log. */
export function SeatRemarks({ timeline }: { readonly timeline: Timeline }): ReactNode {
  const { t } = useTranslation('replay');
  const remarks = remarksOf(timeline);
  if (remarks.length === 0) return null;
  return (
    <section className={styles.remarks}>
      <h3>{t('seats.title')}</h3>
      <ul>
        {remarks.map((remark, index) => (
          <li key={index}>
            {wordRemark(remark)} <small>{wordPlace(timeline, remark.afterEntry)}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
