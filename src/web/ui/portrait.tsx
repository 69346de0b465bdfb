import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type portraitWords from '../../locales/en/portraits.json';
import { Icon } from './icon.tsx';
import { PORTRAITS, shapesOf } from './portrait-art.ts';
import styles from './portrait.module.css';

declare module './i18n.ts' {
  interface Namespaces {
    portraits: typeof portraitWords;
  }
}

interface PortraitProps {
  readonly id: string | null | undefined;
  /** Its initial is shown where there is no portrait, or one that this version does not know. */
  readonly name?: string;
  /** In pixels. Without it, the CSS variable `--avatar` sets the size, or else it is 40. */
  readonly size?: number;
  /** Behind the initial. */
  readonly colour?: string;
}

function initialOf(name: string): string {
  return /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? '';
}

/** Decoration: the name must stand beside it. The CSS variable `--ring` colours its rim. */
export function Portrait({ id, name = '', size, colour }: PortraitProps): ReactElement {
  const shapes = shapesOf(id);
  return (
    <span className={styles.portrait} style={{ fontSize: size, backgroundColor: colour }} aria-hidden="true">
      {shapes ? (
        <svg viewBox="2 2 60 60" strokeLinecap="round" strokeLinejoin="round">
          {shapes.map(([path, paint, width], index) => (
            <path
              key={index}
              d={path}
              fill={width ? 'none' : paint}
              stroke={width ? paint : undefined}
              strokeWidth={width}
            />
          ))}
        </svg>
      ) : (
        <span className={styles.initial} data-initial={initialOf(name)} />
      )}
    </span>
  );
}

export interface PortraitPickerProps {
  readonly value: string | null | undefined;
  readonly onChange: (portrait: string) => void;
}

export function PortraitPicker({ value, onChange }: PortraitPickerProps): ReactElement {
  const { t } = useTranslation('portraits');
  const group = useId();
  return (
    <fieldset>
      <legend className={styles.legend}>{t('pick')}</legend>
      <div className={styles.picker}>
        {PORTRAITS.map((id) => (
          <label key={id} className={styles.choice}>
            <Portrait id={id} />
            {id === value && <Icon name="check" isBadge />}
            <input
              type="radio"
              className="covering-input"
              name={group}
              aria-label={t(`faces.${id}`)}
              checked={id === value}
              onChange={() => onChange(id)}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
