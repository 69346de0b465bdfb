import { useId, type ReactElement } from 'react';
import { formatPoints, listOf } from '../words/names.ts';
import { useWords } from '../words/translate.ts';
import styles from './scores.module.css';
import { sideColour, SideMark, SideShape } from './side-mark.tsx';
import { isReachable } from './target.ts';

/** A game's scores as the sheet and the chart take them, whether it was played here or with real cards. */
export interface Race {
  /** One a side. */
  readonly names: readonly string[];
  /** Each round's points, one number a side. */
  readonly rounds: readonly (readonly number[])[];
  /** One a side, where the scores did not start from nothing. */
  readonly start?: readonly number[];
  readonly target: number;
}

/** A side's total before the first round, and after each. */
function runningTotals({ rounds, start }: Race, side: number): number[] {
  const totals = [start?.[side] ?? 0];
  for (const points of rounds) totals.push(totals[totals.length - 1] + points[side]);
  return totals;
}

const PLOT = { left: 36, right: 308, top: 12, bottom: 126 };
const FEWEST_ROUNDS = 5;
const MOST_LABELS = 10;

/** The race to the target: each side's total, round by round. Time runs to the right in both languages. */
export function RaceChart(race: Race): ReactElement {
  const { t } = useWords();
  const id = useId();
  const { names, rounds } = race;
  const target = isReachable(race.target) ? race.target : undefined;
  const lines = names.map((_, side) => runningTotals(race, side));
  const [lowest, highest] = [Math.min(0, ...lines.flat()), Math.max(target ?? 1, ...lines.flat())];
  const top = target ?? highest;
  const span = Math.max(rounds.length, FEWEST_ROUNDS);
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / span;
  const y = (total: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - lowest)) / (highest - lowest);
  const isLabelled = (round: number): boolean => round > 0 && round % Math.ceil(span / MOST_LABELS) === 0;
  const standing = lines.map((totals, side) => `${names[side]}: ${formatPoints(totals[rounds.length])}`);

  return (
    <figure className={styles.chart} aria-labelledby={id}>
      <figcaption id={id}>{target === undefined ? t('scores.byRound') : t('scores.race', { target })}</figcaption>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn here, so it cannot be an img */}
      <svg className={styles.plot} viewBox="0 0 320 148" role="img" aria-label={listOf(standing)}>
        {[...new Set([0, Math.floor(top / 2), top])].map((total) => (
          <g key={total} className={total === target ? styles.finish : styles.grid}>
            <path d={`M${PLOT.left} ${y(total)}H${PLOT.right}`} />
            <text x={PLOT.left - 7} y={y(total) + 4} textAnchor="end">
              {total}
            </text>
          </g>
        ))}
        {Array.from({ length: span + 1 }, (_, round) => round)
          .filter(isLabelled)
          .map((round) => (
            <text key={round} x={x(round)} y={PLOT.bottom + 18} textAnchor="middle">
              {round}
            </text>
          ))}
        {lines.map((totals, side) => (
          <g key={side}>
            <polyline
              className={styles.line}
              stroke={sideColour(side)}
              pathLength={1}
              points={totals.map((total, round) => `${x(round)},${y(total)}`).join(' ')}
            />
            {totals.map(
              (total, round) =>
                (isLabelled(round) || round === rounds.length) && (
                  <SideShape key={round} side={side} x={x(round)} y={y(total)} />
                ),
            )}
          </g>
        ))}
      </svg>
      <ul className={styles.legend}>
        {names.map((name, side) => (
          <li key={side}>
            <SideMark side={side} /> {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}
