import type { ReactElement, ReactNode } from 'react';
import { Icon } from './icon.tsx';
import styles from './warning.module.css';

/** Bad news that stays on the page, unlike a toast, for as long as it takes to read and act on. */
export function Warning({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <div className={styles.warning} role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}
