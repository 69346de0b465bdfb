import { Suspense, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { PortraitPicker } from '../../ui/portrait.tsx';
import { Face, type FaceProps } from './face.tsx';
import styles from './seats.module.css';

interface FaceButtonProps extends FaceProps {
  readonly label: string;
  readonly onChange: (portrait: string) => void;
}

/** The player's own face, as a line among the settings. */
export function OwnFace(props: Omit<FaceButtonProps, 'label'>): ReactElement {
  const { t } = useTranslation();
  const label = t('friends.yourFace');
  return (
    <div className={styles.ownFace}>
      <span aria-hidden>{label}</span>
      <FaceButton {...props} label={label} />
    </div>
  );
}

/** A player's face, which opens the choice of another. */
export function FaceButton({ module, player, label, onChange }: FaceButtonProps): ReactElement {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(false);
  const Picker = module.PortraitPicker ?? PortraitPicker;
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        className={styles.faceButton}
        aria-label={label}
        title={label}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Face module={module} player={player} />
        <Icon name="edit" isBadge />
      </button>
      {isOpen && (
        <Dialog
          title={label}
          onClose={close}
          actions={
            <Button variant="primary" onClick={close}>
              {t('common.done')}
            </Button>
          }
        >
          <Suspense>
            <Picker value={player.portrait} onChange={onChange} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
