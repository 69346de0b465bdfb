import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { direction } from './i18n.ts';
import styles from './guide-bubble.module.css';
import { Mascot, type Mood } from './mascot.tsx';

interface GuideBubbleProps {
  readonly children: ReactNode;
  /** Buttons after the words, such as "Next". */
  readonly actions?: ReactNode;
  readonly onClose?: () => void;
  readonly mood?: Mood;
  /** The caller places it. */
  readonly className?: string;
}

/** The mascot speaking, for the guided game and for hints. Screen readers hear its words when they change. */
export function GuideBubble({ children, actions, onClose, mood, className }: GuideBubbleProps): ReactElement {
  const { t } = useTranslation();
  return (
    <div className={classes(styles.bubble, className)} dir={direction()}>
      <Mascot mood={mood} size={44} className={styles.mascot} />
      <div className={styles.words} aria-live="polite" aria-atomic="true">
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {onClose && <IconButton icon="close" size="small" label={t('common.close')} onClick={onClose} />}
    </div>
  );
}
