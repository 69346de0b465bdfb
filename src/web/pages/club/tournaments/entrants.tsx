import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useClub } from '../../../shell/club/club.ts';
import { MemberFace, namesOf } from '../../../shell/club/people.tsx';
import { Button } from '../../../ui/button.tsx';
import { Aside } from '../../../ui/fields.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Buttons } from '../parts.tsx';
import { AddNames } from '../people/add-names.tsx';
import styles from './tournaments.module.css';

interface EntrantsProps {
  /** In the order chosen. */
  readonly value: readonly string[];
  /** Whether each two in that order are partners. */
  readonly isInPairs: boolean;
  readonly onChange: (members: readonly string[]) => void;
}

export function Entrants({ value, isInPairs, onChange }: EntrantsProps): ReactElement {
  const { t } = useTranslation('club');
  const club = useClub();
  const everyone = club.members.map(({ id }) => id);
  const isEveryone = everyone.every((id) => value.includes(id));
  const add = (members: readonly string[]): void => onChange([...new Set([...value, ...members])]);
  const pairs = isInPairs ? value.flatMap((_, index) => (index % 2 === 0 ? [value.slice(index, index + 2)] : [])) : [];
  return (
    <>
      {isInPairs && <Aside>{t('plan.pairsAbout')}</Aside>}
      <fieldset className={styles.entrants} aria-label={t('plan.players')}>
        {club.members.map(({ id, name }) => (
          <label key={id}>
            <input
              type="checkbox"
              className="covering-input"
              checked={value.includes(id)}
              onChange={(event) => (event.target.checked ? add([id]) : onChange(value.filter((each) => each !== id)))}
            />
            <MemberFace player={id} size={32} showsPresence />
            <bdi>{name}</bdi>
            {value.includes(id) && <Icon name="check" size={16} />}
          </label>
        ))}
      </fieldset>
      <Buttons>
        <Button icon="friends" onClick={() => (isEveryone ? onChange([]) : add(everyone))}>
          {isEveryone ? t('plan.nobody') : t('plan.everyone')}
        </Button>
        <AddNames onAdded={add} />
      </Buttons>
      {pairs.length > 0 && (
        <ol className={styles.pairs}>
          {pairs.map((pair) => (
            <li key={pair[0]}>{namesOf(club, pair)}</li>
          ))}
        </ol>
      )}
    </>
  );
}
