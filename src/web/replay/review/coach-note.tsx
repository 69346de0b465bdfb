import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '../../../bots/review.ts';
import type { GameModule } from '../../ui/game-module.ts';
import { GuideBubble } from '../../ui/guide-bubble.tsx';
import { wordCost } from '../words.ts';
import styles from './review.module.css';

/** What the coach has to say at a marked position, just before the costly move. */
export function CoachNote({
  module,
  finding,
}: {
  readonly module: GameModule;
  readonly finding: Finding;
}): ReactElement {
  const { t } = useTranslation('replay');
  const { move, reason } = module.explain(finding);
  return (
    <GuideBubble mood="winking" className={styles.note}>
      <strong>{t('review.better', { move })}</strong> {reason}{' '}
      <span className={styles.cost}>{wordCost(module.game.id, finding.cost)}</span>
    </GuideBubble>
  );
}
