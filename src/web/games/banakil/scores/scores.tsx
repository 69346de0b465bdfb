import type { ReactElement } from 'react';
import type { BanakilView } from '../../../../games/banakil/view.ts';
import { Avatar } from '../../../ui/avatar.tsx';
import type { Player } from '../../../ui/game-module.ts';
import { formatPoints, seatsOfSide, sideName } from '../words/names.ts';
import { useWords } from '../words/translate.ts';
import { RaceChart } from './race-chart.tsx';
import styles from './scores.module.css';
import { SideMark } from './side-mark.tsx';

/** The score sheet, and the chart of the race to the target. */
export function Scores({
  view,
  players,
}: {
  readonly view: BanakilView;
  readonly players: readonly Player[];
}): ReactElement {
  const { t } = useWords();
  const { options, scores, rounds } = view;
  const names = scores.map((_, side) => sideName(side, players, options));
  return (
    <div className={styles.scores}>
      <table className={styles.sheet} aria-label={t('round.sheet')}>
        <thead>
          <tr>
            <th scope="col">{t('scores.round')}</th>
            {names.map((name, side) => (
              <th key={side} scope="col">
                <span className={styles.faces}>
                  {seatsOfSide(side, options).map((seat) => (
                    <Avatar key={seat} player={players[seat - 1]} size={26} />
                  ))}
                  <SideMark side={side} />
                </span>
                <span className={styles.name}>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {round.sides.map(({ points }, side) => (
                <td key={side}>
                  {formatPoints(points)}
                  {round.outSide === side && <small> {t(`scores.end.${round.end === 'hand' ? 'hand' : 'out'}`)}</small>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('scores.total')}</th>
            {scores.map((score, side) => (
              <td key={side}>{formatPoints(score)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {rounds.length > 0 && (
        <RaceChart
          names={names}
          rounds={rounds.map((round) => round.sides.map(({ points }) => points))}
          target={options.target}
        />
      )}
    </div>
  );
}
