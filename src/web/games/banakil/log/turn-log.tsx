import { useState, type CSSProperties, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Card } from '../../../../games/banakil/card.ts';
import type { Banakil } from '../../../../games/banakil/game.ts';
import { Avatar, seatColour } from '../../../ui/avatar.tsx';
import { Button } from '../../../ui/button.tsx';
import { Stack } from '../../../ui/fields.tsx';
import type { LogProps } from '../../../ui/game-module.ts';
import { Icon } from '../../../ui/icon.tsx';
import { placesOf } from '../cards/meld-places.ts';
import { CardFan } from '../cards/playing-card.tsx';
import { narrate } from '../words/sentences.ts';
import { useWords } from '../words/translate.ts';
import { pointAtMeld } from './meld-sought.ts';
import styles from './turn-log.module.css';
import { turnsOf, type LoggedMove } from './turns.ts';

const PAGE = 12;

/** The cards that a move outside the melds showed. */
function looseCards({ told: { move, drawn, taken = [] } }: LoggedMove): readonly Card[] {
  if (move.type === 'discard') return [move.card];
  return drawn === undefined ? taken : [drawn];
}

interface LineProps extends Omit<LogProps<Banakil>, 'history'> {
  readonly line: LoggedMove;
  /** Its meld is still on the table. */
  readonly isCurrent: boolean;
}

function Line({ line, isCurrent, view, players, onClose }: LineProps): ReactElement {
  const { t } = useWords();
  const { told, melds, meld } = line;
  const { move, ended } = told;
  const places = meld === undefined ? looseCards(line).map((card) => ({ card })) : placesOf(melds[meld - 1]);
  const content = (
    <>
      <span className="visually-hidden">{narrate(told, players, { ...view, melds })}</span>
      <span className={styles.what} aria-hidden>
        {t(`log.${move.type}`)}
      </span>
      <CardFan places={places} marked={move.type === 'add' || move.type === 'swap' ? [move.card] : []} isSmall />
      {ended && <b aria-hidden>{t(`log.end.${ended.score.end}`)}</b>}
    </>
  );
  if (meld === undefined || !isCurrent) return <p className={styles.line}>{content}</p>;
  const show = (): void => {
    onClose();
    pointAtMeld(meld);
  };
  return (
    <button type="button" className={styles.line} title={t('log.show')} onClick={show}>
      {content}
      <Icon name="eye" size={18} />
    </button>
  );
}

/** What has happened, in pictures, a turn at a time and the newest first. */
export function TurnLog({ history, ...rest }: LogProps<Banakil>): ReactElement {
  const { t } = useWords();
  const { t: appWords } = useTranslation();
  const { view, players } = rest;
  const [length, setLength] = useState(PAGE);
  const turns = turnsOf(history);
  if (turns.length === 0) return <p>{appWords('table.logEmpty')}</p>;
  const shown = turns.slice(-length).toReversed();
  return (
    <Stack>
      <ol className={styles.log} reversed>
        {shown.map((turn, index) =>
          turn.seat === null ? (
            <li key={turns.length - index} className={styles.deal}>
              <b>{t('round.number', { number: turn.round })}</b> {narrate(turn.deal, players, view)}
            </li>
          ) : (
            <li
              key={turns.length - index}
              className={styles.turn}
              style={{ '--ring': seatColour(turn.seat) } as CSSProperties}
            >
              <Avatar player={players[turn.seat - 1]} />
              <div className={styles.moves}>
                <bdi className={styles.name}>{players[turn.seat - 1].name}</bdi>
                {turn.moves.map((line, place) => (
                  <Line key={place} {...rest} line={line} isCurrent={turn.round === shown[0].round} />
                ))}
              </div>
            </li>
          ),
        )}
      </ol>
      {length < turns.length && (
        <Button onClick={() => setLength(length + PAGE)}>{appWords('table.logEarlier')}</Button>
      )}
    </Stack>
  );
}
