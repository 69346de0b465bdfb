import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseOptions } from '../../../core/options.ts';
import { Button, firstTapOnly, IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Stack } from '../../ui/fields.tsx';
import type { GameModule, Player } from '../../ui/game-module.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { focusOnArrival, useTitle } from '../../ui/screen.ts';
import { changeSettings, useSettings } from '../../ui/settings.ts';
import { gameName } from '../catalogue.ts';
import { HomeLink } from '../frame/page.tsx';
import { SettingsDialog } from '../frame/settings-dialog.tsx';
import { ChangedRules, type OptionTexts } from '../house-rules/house-rules.tsx';
import { Log } from './log.tsx';
import styles from './table-frame.module.css';

interface BarDialogProps {
  readonly icon: IconName;
  readonly label: string;
  readonly children: (close: () => void) => ReactNode;
}

/** An icon on the table's bar, with its label beside it where there is room. */
function BarButton({ label, ...rest }: ComponentProps<typeof Button> & { readonly label: string }): ReactElement {
  return (
    <Button variant="ghost" className={styles.tool} aria-label={label} title={label} {...rest}>
      <span>{label}</span>
    </Button>
  );
}

/** A button on the bar, and the dialog that it opens. */
export function BarDialog({ icon, label, children }: BarDialogProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <BarButton icon={icon} label={label} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

interface StripProps {
  readonly icon: IconName;
  readonly text: string;
  readonly isUrgent?: boolean;
  /** Small buttons. */
  readonly children?: ReactNode;
}

/** One line about the table that lasts for as long as it is true. */
export function Strip({ icon, text, isUrgent, children }: StripProps): ReactElement {
  return (
    <div className={classes(styles.strip, isUrgent && styles.urgent)}>
      <Icon name={icon} />
      <p role={isUrgent ? 'alert' : 'status'}>{text}</p>
      {children}
    </div>
  );
}

interface RulesDialogProps {
  readonly module: GameModule;
  readonly options: OptionTexts;
  readonly onClose: () => void;
}

export function RulesDialog({ module, options, onClose }: RulesDialogProps): ReactElement {
  const { t } = useTranslation();
  const parsed = parseOptions(module.game.options, options);
  return (
    <Dialog isWide title={t('table.rulesOf', { game: gameName(module.game.id) })} onClose={onClose}>
      <Stack>
        <ChangedRules game={module.game} options={options} />
        {parsed.ok && <module.Rules options={parsed.value} />}
      </Stack>
    </Dialog>
  );
}

interface TableFrameProps {
  readonly module: GameModule;
  readonly options: OptionTexts;
  readonly view: unknown;
  readonly history: readonly unknown[];
  readonly players: readonly Player[];
  /** Goes before the game's name in the browser's tab. */
  readonly alert?: string;
  /** Stands above the moves in the log. */
  readonly logNotes?: ReactNode;
  /** Present where the viewer may end the game early. */
  readonly onEnd?: () => void;
  /** Heads the settings, where the viewer may change their picture. */
  readonly ownFace?: ReactNode;
  /** More of the bar's buttons. */
  readonly tools?: ReactNode;
  /** A row above the table and one below it. They take their room from the table, and never cover it. */
  readonly above?: ReactNode;
  readonly below?: ReactNode;
  readonly children: ReactNode;
}

/** The screen around any game's table, live, guided or replayed. It fills the window and never scrolls. */
export function TableFrame(props: TableFrameProps): ReactElement {
  const { module, options, view, history, players, alert, logNotes, onEnd, tools, above, below, children } = props;
  const { t } = useTranslation();
  const { sound } = useSettings();
  const name = gameName(module.game.id);
  useTitle(alert === undefined ? name : `${alert} · ${name}`);
  const endButton = (close: () => void): ReactNode =>
    onEnd && (
      <Button
        icon="flag"
        onClick={firstTapOnly(() => {
          close();
          onEnd();
        })}
      >
        {t('ending.open')}
      </Button>
    );
  return (
    <div className={styles.frame}>
      <header className={styles.bar}>
        <HomeLink />
        <h1 ref={focusOnArrival} tabIndex={-1}>
          {name}
        </h1>
        <BarDialog icon="rules" label={t('table.rules')}>
          {(close) => <RulesDialog module={module} options={options} onClose={close} />}
        </BarDialog>
        <BarDialog icon="trophy" label={t('table.scores')}>
          {(close) => (
            <Dialog title={t('table.scores')} onClose={close}>
              <module.Scores view={view} players={players} />
            </Dialog>
          )}
        </BarDialog>
        <BarDialog icon="log" label={t('table.log')}>
          {(close) => (
            <Dialog title={t('table.log')} onClose={close}>
              {logNotes}
              {module.Log ? (
                <module.Log {...{ view, history, players }} onClose={close} />
              ) : (
                <Log history={history} narrate={(told) => module.narrate(told, players, view)} />
              )}
            </Dialog>
          )}
        </BarDialog>
        {tools}
        <IconButton
          icon={sound ? 'sound' : 'mute'}
          label={sound ? t('table.mute') : t('table.unmute')}
          onClick={() => changeSettings({ sound: !sound })}
        />
        <BarDialog icon="settings" label={t('settings.title')}>
          {(close) => <SettingsDialog lead={props.ownFace} actions={endButton(close)} onClose={close} />}
        </BarDialog>
      </header>
      <main className={styles.main}>
        {above}
        <div className={styles.stage}>{children}</div>
        {below}
      </main>
    </div>
  );
}
