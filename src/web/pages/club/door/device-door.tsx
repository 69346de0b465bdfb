import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Membership } from '../../../shell/club/club.ts';
import { usePolled } from '../../../shell/club/polling.ts';
import { Loading, Notice } from '../../../shell/frame/notice.tsx';
import { Page, Panel } from '../../../shell/frame/page.tsx';
import { Button } from '../../../ui/button.tsx';
import { Aside } from '../../../ui/fields.tsx';
import { isolate } from '../../../ui/i18n.ts';
import { Portrait, PortraitPicker } from '../../../ui/portrait.tsx';
import { useRefusalText, useReport } from '../../../ui/refusal-text.ts';
import { ChatBrowserNote } from './chat-browser-note.tsx';
import { deviceLabel } from './device-label.ts';
import styles from './door.module.css';

interface DeviceDoorProps {
  readonly membership: Membership;
  readonly link: string;
  /** The link has been spent, turned down or found dead, so it need be kept no longer. */
  readonly onJudged: () => void;
}

/** Opening a device's link spends nothing. Saying "this is me" does. */
export function DeviceDoor({ membership: { client, club, refresh }, link, onJudged }: DeviceDoorProps): ReactElement {
  const { t } = useTranslation('club');
  const report = useReport();
  const refusalText = useRefusalText();
  const [isBusy, setBusy] = useState(false);
  const [portrait, setPortrait] = useState<string>();
  const door = usePolled(`door/${link}`, () => client.door({ link }));
  const owner = door.value?.member;
  const isDead = door.refusal?.code === 'link-dead';

  // People go on using their own link as the way to the club, long after it is spent.
  const isNeedless = club !== undefined && (isDead || owner?.id === club.me.id);
  const judged = useEffectEvent(onJudged);
  useEffect(() => {
    if (isNeedless) judged();
  }, [isNeedless]);

  const confirm = async (): Promise<void> => {
    setBusy(true);
    const added = await client.addDevice(link, deviceLabel());
    if (added.ok && owner && portrait) await client.send({ type: 'profile', name: owner.name, portrait });
    // Even a failure may have been only the loss of the answer.
    await refresh();
    if (added.ok) return onJudged();
    report(added.refusal);
    await door.refresh();
    setBusy(false);
  };
  const onward = (
    <Button variant="primary" onClick={onJudged}>
      {t('door.onward')}
    </Button>
  );

  if (isNeedless) return <Loading />;
  if (isDead) return <Notice title={t('door.spent.title')} text={t('door.spent.text')} action={onward} />;
  if (!door.value || !owner) {
    return door.refusal ? <Notice title={t('door.unreachable')} text={refusalText(door.refusal)} /> : <Loading />;
  }
  const name = isolate(owner.name);
  if (club) {
    const text = t('door.anothers.text', { name, own: isolate(club.me.name) });
    return <Notice title={t('door.anothers.title', { name })} text={text} action={onward} />;
  }
  return (
    <Page title={door.value.name}>
      <Panel className={styles.centred}>
        <Portrait id={portrait ?? owner.portrait} name={owner.name} size={72} />
        <h2>{t('door.greeting', { name })}</h2>
        <p>{t('door.linkAbout', { club: isolate(door.value.name) })}</p>
        <ChatBrowserNote />
        {owner.portrait === undefined && <PortraitPicker value={portrait} onChange={setPortrait} />}
        <Button variant="primary" size="large" disabled={isBusy} onClick={() => void confirm()}>
          {t('door.itsMe')}
        </Button>
        <Button onClick={onJudged}>{t('door.notMe')}</Button>
        <Aside>{t('door.once')}</Aside>
      </Panel>
    </Page>
  );
}
