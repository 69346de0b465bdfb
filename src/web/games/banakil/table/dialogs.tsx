import { useState, type CSSProperties, type ReactElement } from 'react';
import { groupHand } from '../../../../bots/banakil/solver/arrange.ts';
import { meldCards } from '../../../../games/banakil/meld.ts';
import type { Lay } from '../../../../games/banakil/move.ts';
import { announce } from '../../../ui/announce.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { playSound } from '../../../ui/sound.ts';
import { toast } from '../../../ui/toast.tsx';
import { useTap } from '../../../ui/touch.tsx';
import { placesOf } from '../cards/meld-places.ts';
import { CardFan } from '../cards/playing-card.tsx';
import { SOUNDS } from '../motion/sounds.ts';
import type { Choice } from '../play/actions.ts';
import { isSameMove } from '../play/draft.ts';
import { cardsIn, idsIn, nudged, SORT_ORDERS, type SortOrder } from '../play/hand.ts';
import type { LayPlan } from '../play/lay-all.ts';
import type { LayOption } from '../play/lay-options.ts';
import type { TableModel } from '../play/table-model.ts';
import { ExampleCards } from '../rules/example.tsx';
import { meldName, seatName, wildNames } from '../words/names.ts';
import { t, useWords } from '../words/translate.ts';
import styles from './dialogs.module.css';

function labelOf({ lays, result }: LayOption, { table, view }: TableModel): string {
  const type: Lay['type'] = lays.some((lay) => lay.type === 'swap') ? 'swap' : lays[0].type;
  if (type === 'run' || type === 'set') return t(`choice.new.${type}`);
  if (result.owner === view.seat) return t(`choice.own.${type}`);
  return t(`choice.others.${type}`, { name: seatName(result.owner, table.players) });
}

/** Each way to lay the cards, shown as the meld that it would make. */
export function ChoiceDialog({ model, choice }: { readonly model: TableModel; readonly choice: Choice }): ReactElement {
  useWords();
  const { actions, advice } = model;
  const tap = useTap(actions);
  return (
    <Dialog title={t('choice.title')} onClose={() => actions.choose(undefined)}>
      <div className={styles.options}>
        {choice.options.map((option) => (
          <button
            key={JSON.stringify(option.lays)}
            type="button"
            className={styles.option}
            data-pointed={(advice?.move && isSameMove(advice.move, option.lays[0])) || undefined}
            onClick={tap((now) => now.choose(option))}
          >
            <span className={styles.label}>
              {labelOf(option, model)}
              <small aria-hidden>{wildNames(option.result)}</small>
              <span className="visually-hidden">{`: ${meldName(option.result)}`}</span>
            </span>
            <span className={styles.picture} style={{ '--cards': meldCards(option.result).length } as CSSProperties}>
              <CardFan places={placesOf(option.result)} marked={cardsIn(choice.slots)} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface PlanDialogProps {
  readonly model: TableModel;
  readonly plan: LayPlan;
}

/** Before Lay all: each meld that can be laid in several ways, with the suggested way already picked. */
export function PlanDialog({ model, plan }: PlanDialogProps): ReactElement {
  const { t } = useWords();
  const { actions } = model;
  const [picked, setPicked] = useState(plan.map((ways) => ways[0]));
  const tap = useTap(actions);
  const confirm = (
    <Button variant="primary" size="large" onClick={tap((now) => now.settlePlan(picked))}>
      {t('choice.confirm')}
    </Button>
  );
  return (
    <Dialog title={t('choice.wilds')} onClose={() => actions.settlePlan(undefined)} actions={confirm}>
      <div className={styles.plan}>
        {plan.map(
          (ways, index) =>
            ways.length > 1 && (
              <fieldset key={index} className={styles.ways} aria-label={labelOf(ways[0], model)}>
                {ways.map((way, place) => (
                  <label key={place} className={styles.way} data-picked={way === picked[index] || undefined}>
                    <input
                      type="radio"
                      className="covering-input"
                      name={`meld-${index}`}
                      aria-label={meldName(way.result)}
                      checked={way === picked[index]}
                      onChange={() => setPicked(picked.with(index, way))}
                    />
                    <span
                      className={styles.picture}
                      style={{ '--cards': meldCards(way.result).length } as CSSProperties}
                    >
                      <CardFan places={placesOf(way.result)} />
                    </span>
                    {way === picked[index] && <Icon name="check" />}
                  </label>
                ))}
              </fieldset>
            ),
        )}
      </div>
    </Dialog>
  );
}

const PICTURES = { suit: ['5S 9S 4H JH'], rank: ['4H 4C 9S 9D'], melds: ['5H 6H 7H', 'AS AD AC'] };

export function ArrangeDialog({
  model,
  onClose,
}: {
  readonly model: TableModel;
  readonly onClose: () => void;
}): ReactElement {
  const { t } = useWords();
  const { view, hand } = model;

  function finish(): void {
    playSound(SOUNDS.slide);
    announce(t('said.arranged'));
    onClose();
  }

  function sort(order: SortOrder): void {
    if (order === 'melds' && groupHand(view.hand, view.options).melds.length === 0) toast(t('arrange.noMelds'));
    hand.sort(order);
    finish();
  }

  function nudge(direction: 1 | -1): void {
    hand.arrange(nudged(hand.slots, idsIn(hand.selected), direction));
    finish();
  }

  return (
    <Dialog title={t('arrange.title')} onClose={onClose}>
      <div className={styles.options}>
        {SORT_ORDERS.filter((way) => way !== 'melds' || model.hasHelp).map((way) => (
          <button
            key={way}
            type="button"
            className={styles.option}
            aria-pressed={way === hand.order}
            onClick={() => sort(way)}
          >
            <span className={styles.label}>{t(`arrange.by.${way}`)}</span>
            <span className={styles.picture}>
              {PICTURES[way].map((cards) => (
                <ExampleCards key={cards} cards={cards} />
              ))}
            </span>
          </button>
        ))}
        {hand.selected.length > 0 ? (
          <div className={styles.nudges} dir="ltr">
            <Button onClick={() => nudge(-1)}>{t('arrange.left')}</Button>
            <Button onClick={() => nudge(1)}>{t('arrange.right')}</Button>
          </div>
        ) : (
          <p className={styles.note}>{t('arrange.byHand')}</p>
        )}
      </div>
    </Dialog>
  );
}
