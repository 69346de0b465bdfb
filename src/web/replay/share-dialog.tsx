import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../ui/dialog.tsx';
import { Stack, Switch, TextField } from '../ui/fields.tsx';
import { replayPath, type Bookmark } from './address.ts';

interface ShareDialogProps {
  readonly tableId: string;
  readonly bookmark: Bookmark;
  readonly onClose: () => void;
}

export function ShareDialog({ tableId, bookmark, onClose }: ShareDialogProps): ReactElement {
  const { t } = useTranslation('replay');
  const [shared] = useState(bookmark);
  const [isAtMove, setAtMove] = useState(true);
  const link = location.origin + replayPath({ kind: 't', id: tableId }, isAtMove ? shared : {});
  return (
    <Dialog title={t('share.title')} onClose={onClose}>
      <Stack>
        <p>{t('share.about')}</p>
        <Switch label={t('share.atMove', { move: shared.move })} value={isAtMove} onChange={setAtMove} />
        <TextField readOnly label={t('share.link')} value={link} onChange={() => undefined} onFocus={(event) => event.target.select()} />
      </Stack>
    </Dialog>
  );
}
