import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';
import { hasPartners, sideOf } from '../../../games/banakil/options.ts';
import { sideColour } from '../../games/banakil/scores/side-mark.tsx';
import { formatPoints } from '../../games/banakil/words/names.ts';
import { Choices } from '../../ui/fields.tsx';
import { useTableMemory } from '../../ui/storage.ts';
import styles from './count-form.module.css';
import type { RoundFormProps } from './ending-form.tsx';
import { Keypad } from './keypad.tsx';
import { isCounted, pilePoints } from './pile.ts';
import {
  countFault,
  isSamePlace,
  PILE_KINDS,
  pileAt,
  pilesToCount,
  scoreOf,
  uncountedPiles,
  withPile,
  type PilePlace,
} from './round.ts';
import { SidePoints } from './side-points.tsx';
import { LONGEST_TOTAL, parseTotal } from './typed-total.ts';
import { formatChange } from './words.ts';

/** The step before has just gone, so keyboards and screen readers start again from here. */
function focusOnMount(form: HTMLElement | null): void {
  if (!form?.contains(document.activeElement)) form?.focus();
}

const METHODS = ['tap', 'type'] as const;

interface CountFormProps extends RoundFormProps {
  /** The pile that is being counted. With none, the sides' points are worked out. */
  readonly place: PilePlace | undefined;
  readonly onChoose: (place: PilePlace) => void;
}

interface PileProps extends CountFormProps {
  readonly place: PilePlace;
  readonly label: string;
  readonly isChosen: boolean;
}

function TotalBox({ round, options, place, label, isChosen, onChange, onChoose }: PileProps): ReactElement {
  const { t } = useTranslation('pad');
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isChosen) box.current?.focus();
  }, [isChosen]);
  const pile = pileAt(round, place);
  return (
    <input
      ref={box}
      className={styles.pile}
      dir="ltr"
      inputMode="decimal"
      autoComplete="off"
      placeholder={t('count.unknown')}
      maxLength={LONGEST_TOTAL}
      data-chosen={isChosen || undefined}
      aria-label={label}
      aria-invalid={parseTotal(pile.typed) === undefined}
      value={pile.cards.length > 0 ? pilePoints(pile, options) : pile.typed}
      onFocus={(event) => {
        event.target.select();
        onChoose(place);
      }}
      onChange={(event) => onChange(withPile(round, place, { typed: event.target.value, cards: [] }))}
    />
  );
}

function PileChoice({ round, options, place, label, isChosen, onChoose }: PileProps): ReactElement {
  const { t } = useTranslation('pad');
  const pile = pileAt(round, place);
  return (
    <label className={styles.pile}>
      <input type="radio" className="covering-input" name="pile" checked={isChosen} onChange={() => onChoose(place)} />
      <span className="visually-hidden">{label}</span>{' '}
      {isCounted(pile) ? formatPoints(pilePoints(pile, options)) : t('count.unknown')}
    </label>
  );
}

/** A row's points once its piles are counted, and what was added to its cards. */
function RowPoints({ round, options, row }: RoundFormProps & { readonly row: number }): ReactElement {
  const { t } = useTranslation('pad');
  const score = scoreOf(round, options);
  const player = score.players?.[row];
  const { bonus, points } = player ?? score.sides[row];
  const fault = countFault(round, options);
  const unknown = [...uncountedPiles(round, options), ...(fault?.code === 'not-a-total' ? [fault.place] : [])];
  const isKnown = unknown.every((place) => place.row !== row);
  const status = player?.status ?? (bonus > 0 ? 'out' : 'down');
  const rounded = hasPartners(options) ? points : score.sides[row].points;
  const isRounded = isKnown && rounded !== points;
  return (
    <td>
      <strong className={styles.points}>{isKnown ? formatChange(rounded) : t('count.unknown')}</strong>{' '}
      {status !== 'down' && <small>{t(`count.status.${status}`, { points: formatPoints(bonus) })}</small>}
      {status === 'down' && isRounded && <small>{t('count.roundedUp')}</small>}
    </td>
  );
}

/** Each row's melds and leftover cards, tapped in or typed, with the sums worked out. */
export function CountForm(props: CountFormProps): ReactElement {
  const { round, options, rows, place: chosen } = props;
  const { t } = useTranslation('pad');
  const [method, setMethod] = useTableMemory('score-pad', 'method', 'tap', z.enum(METHODS));
  const piles = pilesToCount(round, options);
  const fault = countFault(round, options);
  const labelOf = ({ row, kind }: PilePlace): string => t(`count.pile.${kind}`, { name: rows[row] });

  const cell = (place: PilePlace): ReactElement => {
    const pile = {
      ...props,
      place,
      label: labelOf(place),
      isChosen: chosen !== undefined && isSamePlace(chosen, place),
    };
    if (!piles.some((each) => isSamePlace(each, place))) return <span className={styles.nothing}>–</span>;
    return method === 'type' ? <TotalBox {...pile} /> : <PileChoice {...pile} />;
  };
  return (
    <div className={styles.form} ref={focusOnMount} tabIndex={-1}>
      <div className={styles.method}>
        <Choices
          label={t('count.method')}
          choices={METHODS.map((value) => ({ value, label: t(`count.by.${value}`) }))}
          value={method}
          onChange={setMethod}
        />
      </div>
      <table className={styles.sums}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t('count.side')}</span>
            </th>
            <th scope="col">{t('count.melds')}</th>
            <th scope="col">{t('count.hands')}</th>
            <th scope="col">{t('count.points')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((name, row) => (
            <tr key={row}>
              <th scope="row">
                <span style={{ color: sideColour(sideOf(row + 1, options)) }}>{name}</span>
              </th>
              {PILE_KINDS.map((kind) => (
                <td key={kind}>{cell({ row, kind })}</td>
              ))}
              <RowPoints {...props} row={row} />
            </tr>
          ))}
        </tbody>
      </table>
      <div className={styles.entry}>
        {chosen && method === 'tap' && <Keypad {...props} place={chosen} label={labelOf(chosen)} />}
        {!chosen && <SidePoints {...props} />}
        <p className={fault ? styles.fault : styles.about} aria-live="polite">
          {fault ? t(`count.fault.${fault.code}`, fault) : chosen && method === 'type' && t('count.typing')}
        </p>
      </div>
    </div>
  );
}
