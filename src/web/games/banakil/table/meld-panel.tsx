import { memo, type CSSProperties, type MouseEvent, type ReactElement } from 'react';
import type { Seat } from '../../../../core/seat.ts';
import type { Card } from '../../../../games/banakil/card.ts';
import { meldCards, type Meld } from '../../../../games/banakil/meld.ts';
import { sameSide, sideOf } from '../../../../games/banakil/options.ts';
import { totalPoints } from '../../../../games/banakil/score.ts';
import { useRovingTabIndex } from '../../../ui/arrow-keys.ts';
import { seatColour } from '../../../ui/avatar.tsx';
import { useStore } from '../../../ui/store.ts';
import { toast } from '../../../ui/toast.tsx';
import { useTap } from '../../../ui/touch.tsx';
import { CARD, CORNER } from '../cards/card-size.ts';
import { placesOf } from '../cards/meld-places.ts';
import { cardsOfWidth, PlayingCard } from '../cards/playing-card.tsx';
import type { Box } from '../layout/geometry.ts';
import { fanMeld } from '../layout/meld-fan.ts';
import type { Panel } from '../layout/panels.ts';
import { meldSought } from '../log/meld-sought.ts';
import type { TableModel } from '../play/table-model.ts';
import { sideColour } from '../scores/side-mark.tsx';
import { formatPoints, listOf, meldName, seatName, sideName } from '../words/names.ts';
import { t, useWords } from '../words/translate.ts';
import styles from './meld-panel.module.css';
import type { PartProps } from './part.ts';

/** Between melds, in widths of a card. */
const GAP = { across: 0.28, down: 0.11 };

/** Plain values only, so that a tap in the hand draws no meld again. */
interface MeldButtonProps extends Box {
  readonly number: number;
  readonly meld: Meld;
  /** The meld as everyone sees it, where the viewer's draft has changed it. `null` for a meld that is all draft. */
  readonly beforeDraft: Meld | null | undefined;
  readonly laid: TableModel['lap']['laid'];
  readonly ownerName: string;
  readonly viewer: Seat;
  readonly cardWidth: number;
  readonly isLit: boolean;
  readonly isPointed: boolean;
  readonly tabIndex: number;
}

const MeldButton = memo(function MeldButton(props: MeldButtonProps): ReactElement {
  const { t } = useWords();
  const { number, meld, beforeDraft, left, top, cardWidth } = props;
  const cards = meldCards(meld);
  const isDrafted = (card: Card): boolean =>
    beforeDraft === null || (beforeDraft !== undefined && !meldCards(beforeDraft).includes(card));
  const laid = props.laid.filter((each) => each.meld === number);
  const news = [...laid.map(({ card }) => card), ...cards.filter(isDrafted)];
  const fan = fanMeld(cards, news, cardWidth, {
    width: props.width - GAP.across * cardWidth,
    height: props.height - GAP.down * cardWidth,
  });
  const { height } = fan;
  const label = [
    t('meld.label', { number, name: props.ownerName, meld: meldName(meld) }),
    ...(laid.length > 0 ? [t('meld.changed')] : []),
    ...(props.isLit ? [t('meld.takes')] : []),
  ];
  return (
    <button
      type="button"
      className={styles.meld}
      style={{ left, top, width: fan.width, height: (height / CARD.width) * cardWidth }}
      aria-label={listOf(label)}
      tabIndex={props.tabIndex}
      data-drop="meld"
      data-key={number}
      data-drafted={beforeDraft !== undefined || undefined}
      data-lit={props.isLit || undefined}
      data-pointed={props.isPointed || undefined}
    >
      {placesOf(meld).map(({ card, standsFor }, index) => {
        const isWhole = index === cards.length - 1 && fan.isLastWhole;
        const layer = isDrafted(card) ? props.viewer : laid.find((each) => each.card === card)?.seat;
        const showing = fan.folded[index] ? 'edge' : 'index';
        return (
          <PlayingCard
            key={card}
            {...{ card, standsFor, height }}
            showing={isWhole ? 'all' : showing}
            width={isWhole ? CARD.width : CORNER.width}
            left={fan.lefts[index]}
            laidBy={layer === undefined ? undefined : seatColour(layer)}
          />
        );
      })}
    </button>
  );
});

function titleOf(owners: readonly Seat[], { table, view, isPlayer }: TableModel): { long: string; short: string } {
  if (owners.length > 1 && isPlayer) {
    const whose = owners.includes(table.anchor) ? 'ours' : 'theirs';
    return { long: t(`side.${whose}`), short: t(`side.short.${whose}`) };
  }
  if (owners[0] === table.anchor && isPlayer) return { long: t('side.mine'), short: t('side.mine') };
  const side = sideName(sideOf(owners[0], view.options), table.players, view.options);
  return { long: owners.length > 1 ? side : seatName(owners[0], table.players), short: t('side.short.melds') };
}

/** A tap lays the selection, on the meld that was tapped or else anywhere. With none, it takes back a drafted meld. */
function tapPanel(model: TableModel, { target, detail }: MouseEvent): void {
  if (detail > 1) return;
  const { table, view, turn, hand, actions } = model;
  const key = target instanceof Element ? target.closest<HTMLElement>('[data-key]')?.dataset.key : undefined;
  const number = key === undefined ? undefined : Number(key);
  if (model.isPlayer && hand.selected.length > 0) return actions.lay(hand.selected, number);
  if (number === undefined) return;
  const isDrafted = turn.canTakeBack && view.melds[number - 1] !== table.view.melds.at(number - 1);
  if (isDrafted && !table.script) actions.takeBackMeld(number);
  else toast(meldName(view.melds[number - 1]));
}

function within(box: Box, outer: Box): Box {
  return { ...box, left: box.left - outer.left, top: box.top - outer.top };
}

interface MeldPanelProps extends PartProps {
  readonly owners: readonly Seat[];
  readonly panel: Panel;
  readonly lit: readonly number[];
}

/** The melds of a side or of one player, in the order they were laid, under what they are worth this round. */
export function MeldPanel({ model, layout, dragging, owners, panel, lit }: MeldPanelProps): ReactElement {
  const { t, dir } = useWords();
  const { view, table, turn, advice } = model;
  const { box, grid } = panel;
  const tap = useTap(model);
  const sought = useStore(meldSought);
  const numbers = view.melds.flatMap((meld, index) => (owners.includes(meld.owner) ? [index + 1] : []));
  const { toolbar, tabIndexOf } = useRovingTabIndex(numbers.length);
  const title = titleOf(owners, model);
  const worth = totalPoints(
    numbers.flatMap((number) => meldCards(view.melds[number - 1])),
    view.options,
  );
  const isOurs = sameSide(owners[0], table.anchor, view.options);
  const isOwn = owners.includes(table.anchor);
  const advised = model.isAdviceSelected && advice?.move && 'meld' in advice.move ? advice.move.meld : undefined;
  const isTarget = isOwn && dragging.drag?.source.kind === 'hand' && dragging.drag.over?.kind === 'felt';
  const colour = { '--side': sideColour(sideOf(owners[0], view.options)) } as CSSProperties;
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- a keyboard has the melds' buttons, and Lay
    <section
      className={styles.panel}
      style={{ ...box, ...colour }}
      aria-label={title.long}
      data-drop="felt"
      data-ours={isOurs || undefined}
      data-target={isTarget || undefined}
      onClick={tap(tapPanel)}
    >
      <p
        className={styles.title}
        style={within(panel.title, box)}
        dir={dir}
        data-tall={panel.title.height > panel.title.width / 2 || undefined}
      >
        <span aria-hidden>{title.short}</span>{' '}
        <b aria-hidden dir="ltr">
          {worth > 0 ? `+${worth}` : 0}
        </b>
        <span className="visually-hidden">{t('side.worth', { points: formatPoints(worth) })}</span>
      </p>
      {numbers.length === 0 ? (
        <p className={styles.empty} style={within(grid, box)} dir={dir}>
          {isOwn && model.isPlayer && t('side.layHere')}
        </p>
      ) : (
        <div
          className={styles.grid}
          style={{ ...within(grid, box), ...cardsOfWidth(layout.cardWidth) }}
          aria-label={title.long}
          data-travels
          {...toolbar}
        >
          {numbers.map((number, index) => {
            const meld = view.melds[number - 1];
            const told = table.view.melds.at(number - 1) ?? null;
            return (
              <MeldButton
                key={number}
                {...{ number, meld }}
                beforeDraft={turn.isSending || told === meld ? undefined : told}
                laid={model.lap.laid}
                viewer={table.anchor}
                ownerName={seatName(meld.owner, table.players)}
                {...panel.melds[index]}
                cardWidth={layout.cardWidth}
                isLit={lit.includes(number)}
                isPointed={number === advised || number === sought}
                tabIndex={tabIndexOf(index)}
              />
            );
          })}
        </div>
      )}
    </section>
  );
}
