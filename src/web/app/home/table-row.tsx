import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { TableSummary } from '../../../table/info.ts';
import { findCard, gameName } from '../catalogue.ts';
import styles from './table-row.module.css';

export function TableRows({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement {
  return (
    <section className={styles.section}>
      <h2>{title}</h2>
      <ul className={styles.rows}>{children}</ul>
    </section>
  );
}

interface TableRowProps {
  readonly summary: TableSummary;
  readonly href: string;
  readonly badge?: string;
  readonly about: string;
  /** A button after the link. */
  readonly children?: ReactNode;
}

/** A table that one can go to, in a list. */
export function TableRow({ summary, href, badge, about, children }: TableRowProps): ReactElement {
  const Cover = findCard(summary.game)?.Cover;
  return (
    <li className={styles.row}>
      <Link href={href} className={styles.link}>
        <span className={styles.thumbnail}>{Cover && <Cover />}</span>
        <span className={styles.words}>
          <strong>
            {gameName(summary.game)} {badge && <span className={styles.badge}>{badge}</span>}
          </strong>{' '}
          <small>{about}</small>
        </span>
      </Link>
      {children}
    </li>
  );
}
