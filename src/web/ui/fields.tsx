import { useId, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseWhole, splitWords } from '../../core/text.ts';
import { IconButton } from './button.tsx';
import { classes } from './classes.ts';
import styles from './fields.module.css';
import { Icon } from './icon.tsx';

interface FieldProps<Value> {
  readonly label: string;
  /** A line of explanation under the label. */
  readonly about?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface Choice<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly about?: string;
}

interface ChoicesProps<Value> extends Omit<FieldProps<Value>, 'value'> {
  readonly value: Value | undefined;
  readonly choices: readonly Choice<Value>[];
}

function About({ id, text }: { readonly id?: string; readonly text?: string }): ReactNode {
  return (
    text && (
      <span id={id} className={styles.about}>
        {text}
      </span>
    )
  );
}

/** Radio buttons drawn as a row of pills, or as a list where the choices explain themselves. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactElement {
  const { label, about, value, choices, onChange } = props;
  const id = useId();
  const isList = choices.some((choice) => choice.about !== undefined);
  return (
    <fieldset aria-describedby={about && id}>
      <legend className={styles.label}>{label}</legend>
      <About id={id} text={about} />
      <div className={classes(styles.choices, isList && styles.list)}>
        {choices.map((choice) => (
          <label key={choice.value} className={styles.choice}>
            <input
              type="radio"
              className="covering-input"
              name={id}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            {choice.value === value && <Icon name="check" size={16} />}
            <span>
              {choice.label}
              <About text={choice.about} />
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface RowProps extends Pick<FieldProps<never>, 'label' | 'about'> {
  /** The control's. */
  readonly id: string;
  readonly children: ReactNode;
}

/** A label and its explanation, with a small control beside them. */
function Row({ id, label, about, children }: RowProps): ReactElement {
  return (
    <div className={styles.row}>
      <div>
        <label htmlFor={id} className={styles.label}>
          {label}
        </label>
        <About id={`${id}-about`} text={about} />
      </div>
      {children}
    </div>
  );
}

export function Switch({ label, about, value, onChange }: FieldProps<boolean>): ReactElement {
  const id = useId();
  return (
    <Row {...{ id, label, about }}>
      <input
        id={id}
        className={styles.switch}
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        aria-describedby={about && `${id}-about`}
        onChange={(event) => onChange(event.target.checked)}
      />
    </Row>
  );
}

/** A whole number, stepped or typed in any digits. What is typed counts once it is within range. */
export function Stepper(props: FieldProps<number> & { readonly min: number; readonly max: number }): ReactElement {
  const { label, about, value, min, max, onChange } = props;
  const { t } = useTranslation();
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const change = (next: number): void => onChange(Math.min(max, Math.max(min, next)));
  const type = (text: string): void => {
    setTyped(text);
    const number = parseWhole(splitWords(text).join(''));
    if (number !== undefined) change(number);
  };
  return (
    <Row {...{ id, label, about }}>
      <div className={styles.stepper}>
        <IconButton
          icon="remove"
          label={t('common.less', { label })}
          aria-disabled={value <= min}
          onClick={() => change(value - 1)}
        />
        <input
          id={id}
          inputMode="numeric"
          autoComplete="off"
          value={typed ?? value}
          aria-describedby={about && `${id}-about`}
          onChange={(event) => type(event.target.value)}
          onBlur={() => setTyped(null)}
        />
        <IconButton
          icon="add"
          label={t('common.more', { label })}
          aria-disabled={value >= max}
          onClick={() => change(value + 1)}
        />
      </div>
    </Row>
  );
}

type TextFieldProps = FieldProps<string> & Omit<ComponentProps<'input'>, 'value' | 'onChange'>;

export function TextField({ label, about, value, onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <label className={styles.text}>
      <span className={styles.label}>{label}</span>
      <About text={about} />
      <input
        dir={value === '' ? undefined : 'auto'}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </label>
  );
}

/** The browser's own picker, which suits a phone best, under our own styling. */
export function Select({ className, ...rest }: ComponentProps<'select'>): ReactElement {
  return (
    <span className={classes(styles.select, className)}>
      <select {...rest} />
      <Icon name="down" size={18} />
    </span>
  );
}

/** Fields one under another, evenly spaced. */
export function Stack({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return <div className={classes(styles.stack, className)} {...rest} />;
}

/** A remark in small print. */
export function Aside({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className={styles.aside}>{children}</p>;
}

/** What is wrong with a form. It stays in the page while empty, so that screen readers hear it fill. */
export function FormError({ children }: { readonly children: ReactNode }): ReactElement {
  return (
    <p className={styles.fault} aria-live="polite">
      {children}
    </p>
  );
}
