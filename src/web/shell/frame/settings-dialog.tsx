import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/dialog.tsx';
import { Choices, Stack, Switch } from '../../ui/fields.tsx';
import { changeSettings, LANGUAGES, SPEEDS, useSettings, type Language } from '../../ui/settings.ts';

/** Never translated: whoever needs one may not read the other. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ar: 'العربية' };

const SWITCHES = ['sound', 'voice', 'reducedMotion', 'fourColourDeck', 'markTriedLimbs'] as const;

interface SettingsDialogProps {
  /** At a table: the player's own picture. */
  readonly lead?: ReactNode;
  /** At a table: what can be done with the game itself. */
  readonly actions?: ReactNode;
  readonly onClose: () => void;
}

export function SettingsDialog({ lead, actions, onClose }: SettingsDialogProps): ReactElement {
  const { t } = useTranslation();
  const settings = useSettings();
  return (
    <Dialog title={t('settings.title')} actions={actions} onClose={onClose}>
      <Stack>
        {lead}
        <Choices
          label={t('settings.language')}
          value={settings.language}
          choices={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }))}
          onChange={(language) => changeSettings({ language })}
        />
        <Choices
          label={t('settings.speed')}
          value={settings.speed}
          choices={SPEEDS.map((value) => ({ value, label: t(`settings.speeds.${value}`) }))}
          onChange={(speed) => changeSettings({ speed })}
        />
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            label={t(`settings.${name}.label`)}
            about={t(`settings.${name}.about`)}
            value={settings[name]}
            onChange={(isOn) => changeSettings({ [name]: isOn })}
          />
        ))}
      </Stack>
    </Dialog>
  );
}
