import { useEffect, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Doorway } from '../../../../clubs/api.ts';
import { skeletonOf, type Profile } from '../../../../table/protocol/names.ts';
import { loadClub } from '../../../data/clubs.ts';
import type { Membership } from '../../../shell/club/club.ts';
import { POLL_MS, usePolled } from '../../../shell/club/polling.ts';
import { Loading, Notice } from '../../../shell/frame/notice.tsx';
import { Page, Panel } from '../../../shell/frame/page.tsx';
import { Button } from '../../../ui/button.tsx';
import { Callout } from '../../../ui/callout.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Aside } from '../../../ui/fields.tsx';
import { isolate } from '../../../ui/i18n.ts';
import { Mascot } from '../../../ui/mascot.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import { useRefusalText, useReport } from '../../../ui/refusal-text.ts';
import { ProfileForm } from '../people/profile-form.tsx';
import { ChatBrowserNote } from './chat-browser-note.tsx';
import { deviceLabel } from './device-label.ts';
import styles from './door.module.css';
import { Outside } from './outside.tsx';

type KnownMember = NonNullable<Doorway['member']>;

interface ChooserProps {
  readonly members: readonly KnownMember[];
  readonly onChoose: (member: string) => void;
  readonly onClose: () => void;
}

function WhoAreYou({ members, onChoose, onClose }: ChooserProps): ReactElement {
  const { t } = useTranslation('club');
  return (
    <Dialog title={t('door.which')} onClose={onClose}>
      <div className={styles.known}>
        {members.map(({ id, name, portrait }) => (
          <button key={id} type="button" onClick={() => onChoose(id)}>
            <Portrait id={portrait} name={name} size={56} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function Waiting({ door, onBack }: { readonly door: Doorway; onBack(this: void): void }): ReactElement {
  const { t } = useTranslation('club');
  const name = door.members?.find(({ id }) => id === door.request?.member)?.name ?? '';
  return (
    <Panel className={styles.centred}>
      <Mascot size={88} />
      <h2>{t('door.waiting', { name: isolate(name) })}</h2>
      <p>{t('door.waitingAbout')}</p>
      <output className={styles.check} dir="ltr">
        {door.request?.check}
      </output>
      <Aside>{t('door.waitingMore')}</Aside>
      <Button onClick={onBack}>{t('door.notMe')}</Button>
    </Panel>
  );
}

interface InvitationDoorProps {
  readonly id: string;
  readonly membership: Membership;
  readonly invitation: string;
}

/** A newcomer gives a name and a face. A member on a new device asks to be let in. */
export function InvitationDoor({ id, membership: { client, refresh }, invitation }: InvitationDoorProps): ReactElement {
  const { t } = useTranslation('club');
  const report = useReport();
  const refusalText = useRefusalText();
  const [step, setStep] = useState<'choosing' | 'asked' | 'withdrawn' | 'refused'>();
  const [namesake, setNamesake] = useState<{ member: KnownMember; profile: Profile }>();
  const everyMs = step === 'asked' ? POLL_MS : undefined;
  const door = usePolled(`door/${invitation}`, () => client.door({ invitation }), { everyMs });

  const isPending = door.value?.request !== undefined;
  if (isPending && step === undefined) setStep('asked');
  const isAnswered = step === 'asked' && !isPending;
  useEffect(() => {
    // If the answer was yes, the club takes this screen's place.
    if (isAnswered) void refresh().then(() => setStep('refused'));
  }, [isAnswered, refresh]);

  if (door.refusal?.code === 'link-dead') return <Outside id={id} isInvitationDead />;
  if (!door.value) {
    return door.refusal ? <Notice title={t('door.unreachable')} text={refusalText(door.refusal)} /> : <Loading />;
  }
  const { name, members = [] } = door.value;

  const join = async (profile: Profile): Promise<void> => {
    setNamesake(undefined);
    const joined = await client.join(invitation, { ...profile, device: deviceLabel() });
    if (!joined.ok) report(joined.refusal);
    await Promise.all([refresh(), joined.ok || door.refresh()]);
  };
  const submit = async (profile: Profile): Promise<void> => {
    const member = members.find((each) => skeletonOf(each.name) === skeletonOf(profile.name));
    if (member) setNamesake({ member, profile });
    else await join(profile);
  };
  const ask = async (member: string): Promise<void> => {
    setNamesake(undefined);
    setStep('withdrawn');
    const asked = await client.askToEnter(invitation, member, deviceLabel());
    await door.refresh();
    if (asked.ok) setStep('asked');
    else report(asked.refusal);
  };

  if (step === 'asked') {
    return (
      <Page title={name}>
        <Waiting door={door.value} onBack={() => setStep('withdrawn')} />
      </Page>
    );
  }
  return (
    <Page title={name}>
      <Panel title={t('door.welcome', { club: isolate(name) })}>
        {step === 'refused' && (
          <Callout icon="warning" tone="caution" title={t('door.refused.title')}>
            {t('door.refused.text')}
          </Callout>
        )}
        {loadClub(id)?.name !== undefined && (
          <Callout icon="warning" tone="caution" title={t('door.shut.title', { name: isolate(name) })} />
        )}
        <ChatBrowserNote />
        <Button icon="device" onClick={() => setStep('choosing')}>
          {t('door.already')}
        </Button>
        <ProfileForm action={t('door.join')} onSubmit={submit} />
      </Panel>
      {step === 'choosing' && (
        <WhoAreYou members={members} onChoose={(member) => void ask(member)} onClose={() => setStep('withdrawn')} />
      )}
      {namesake && (
        <Dialog
          title={t('door.namesake', { name: isolate(namesake.member.name) })}
          onClose={() => setNamesake(undefined)}
        >
          <div className={styles.centred}>
            <Portrait id={namesake.member.portrait} name={namesake.member.name} size={72} />
            <Button variant="primary" onClick={() => void ask(namesake.member.id)}>
              {t('door.itsMe')}
            </Button>
            <Button onClick={() => void join(namesake.profile)}>{t('door.someoneElse')}</Button>
          </div>
        </Dialog>
      )}
    </Page>
  );
}
