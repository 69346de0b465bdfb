import type { ReactElement } from 'react';
import { mustDraw } from '../../../../games/banakil/legal.ts';
import { SMALLEST_MELD } from '../../../../games/banakil/meld.ts';
import { isInPlay } from '../../../../games/banakil/state.ts';
import { Button } from '../../../ui/button.tsx';
import { GuideBubble } from '../../../ui/guide-bubble.tsx';
import type { TableModel } from '../play/table-model.ts';
import { seatName } from '../words/names.ts';
import { narrate } from '../words/sentences.ts';
import { t, useWords } from '../words/translate.ts';
import type { PartProps } from './part.ts';
import styles from './prompt.module.css';

function whileLaying({ view, hand, canLay, takers, ready }: TableModel): string {
  const selected = hand.selected.length;
  if (view.hand.length === 0) return view.allAtOnce ? t('prompt.goOutAtOnce') : t('prompt.goOut');
  if (view.phase === 'opening' && view.options.opening === 'discard') return t('prompt.open');
  if (takers.length > 0) return t('prompt.add');
  if (canLay) return t('prompt.lay');
  if (selected === 0) return ready.length > 0 ? t('prompt.layAll') : t('prompt.select');
  if (selected === 1) return t('prompt.discard');
  return selected < SMALLEST_MELD ? t('prompt.more') : t('prompt.noMeld');
}

/** Whose turn it is, and on the viewer's own what they can do now. */
function instruction(model: TableModel): string {
  const { view, table, actions } = model;
  if (table.hasEndedEarly) return t('prompt.endedEarly');
  if (!isInPlay(view.phase)) return view.rounds.length > 0 ? t('prompt.roundOver') : t('prompt.dealing');
  if (view.turn !== view.seat || !model.isPlayer)
    return t('prompt.waiting', { name: seatName(view.turn, table.players) });
  if (model.turn.thrown) return t('prompt.thrown');
  if (!model.isMyMove) return t('prompt.sending');
  if (model.isThinking) return t('coach.thinking');
  if (view.phase !== 'pick-up') return whileLaying(model);
  if (mustDraw(view.idleTurns, view.options)) return t('prompt.mustDraw');
  return actions.reach > 0 ? t('prompt.take', { count: actions.reach }) : t('prompt.pickUp');
}

function news({ table, turn }: TableModel): string | undefined {
  if (turn.canTakeBack && !turn.thrown) return t('prompt.private');
  const latest = table.history.at(-1);
  return latest && narrate(latest, table.players, table.view);
}

export function Prompt({ model, layout }: PartProps): ReactElement {
  const { dir } = useWords();
  const { advice } = model;
  if (advice) {
    return (
      <div className={styles.advice} style={layout.advice} data-mine={model.isMyMove || undefined}>
        <GuideBubble className={styles.bubble} onClose={advice.dismiss}>
          {advice.headline && <strong>{advice.headline} </strong>}
          {advice.words}
        </GuideBubble>
      </div>
    );
  }
  const offersWilds = model.isMyMove && model.wildWays.length > 0 && model.hand.selected.length === 0;
  return (
    <div
      className={styles.prompt}
      style={layout.prompt}
      dir={dir}
      data-mine={model.isMyMove || undefined}
      data-offers={offersWilds || undefined}
    >
      {!offersWilds && <p className={styles.latest}>{news(model)}</p>}
      <output className={styles.instruction} aria-live={model.isMyMove ? 'polite' : 'off'}>
        {instruction(model)}
      </output>
      {offersWilds && (
        <Button size="small" className={styles.offer} onClick={() => model.actions.moveWilds(model.wildWays)}>
          {t('button.moveWilds')}
        </Button>
      )}
    </div>
  );
}
