import type { ReactElement } from 'react';
import styles from './progress.module.css';

interface ProgressProps {
  readonly label: string;
  readonly done: number;
  /** 0 until it is known. */
  readonly total: number;
}

export function Progress({ label, done, total }: ProgressProps): ReactElement {
  return (
    <div className={styles.progress}>
      <span>{label}</span>
      <bdi dir="ltr">{total > 0 && `${done} / ${total}`}</bdi>
      <progress aria-label={label} value={done} max={Math.max(1, total)} />
    </div>
  );
}
