import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { GAME_CARDS } from '../../shell/catalogue.ts';
import { Backdrop, PageTools } from '../../shell/frame/page.tsx';
import { applyUpdate, isAnyGameOpen, isSwitching, useIsUpdateWaiting } from '../../shell/updates.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Mascot } from '../../ui/mascot.tsx';
import { focusOnArrival, useTitle } from '../../ui/screen.ts';
import { createStore, useStore } from '../../ui/store.ts';
import { toast } from '../../ui/toast.tsx';
import { ClubList } from './club-list.tsx';
import { GameTile } from './game-tile.tsx';
import styles from './home.module.css';
import { ListedTables, UnfinishedGames } from './table-lists.tsx';

const LINKS = [
  { name: 'clubs', href: '/c', icon: 'friends' },
  { name: 'open', href: '/open', icon: 'link' },
  { name: 'pad', href: '/pad', icon: 'edit' },
  { name: 'games', href: '/games', icon: 'trophy' },
  { name: 'record', href: '/replay', icon: 'eye' },
] as const;

/** What there is to do besides playing. */
function MoreLinks(): ReactElement {
  const { t } = useTranslation();
  return (
    <nav className={styles.links}>
      {LINKS.map(({ name, href, icon }) => (
        <Link key={name} href={href}>
          <span className={styles.icon}>
            <Icon name={icon} />
          </span>
          <strong>{t(`more.${name}.name`)}</strong> <small>{t(`more.${name}.about`)}</small>
        </Link>
      ))}
    </nav>
  );
}

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** The browser makes its offer once, perhaps before the home page is shown. */
const installOffer = createStore<InstallOffer | null>(null);
addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  installOffer.set(event as InstallOffer);
});

/** Installing the app and taking its new version, when the browser has either to offer. */
function AppOffers(): ReactElement {
  const { t } = useTranslation();
  const offer = useStore(installOffer);
  const isUpdateWaiting = useIsUpdateWaiting();
  const isUnderWay = useStore(isSwitching);
  const install = (): void => {
    void offer?.prompt();
    installOffer.set(null);
  };
  const update = async (): Promise<void> => {
    if (await isAnyGameOpen()) toast(t('home.updateLater'));
    else await applyUpdate();
  };
  return (
    <div className={styles.offers}>
      {offer && (
        <Button icon="download" onClick={install}>
          {t('home.install')}
        </Button>
      )}
      {(isUpdateWaiting || isUnderWay) && (
        <Button icon="sparkle" disabled={isUnderWay} onClick={() => void update()}>
          {isUnderWay ? t('home.updating') : t('home.update')}
        </Button>
      )}
    </div>
  );
}

const PROMISES = ['free', 'fair', 'kept'] as const;

export function HomePage(): ReactElement {
  const { t } = useTranslation();
  useTitle();
  return (
    <Backdrop>
      <div className={styles.home}>
        <header className={styles.header}>
          <Mascot className={styles.logo} />
          <h1 ref={focusOnArrival} tabIndex={-1}>
            {t('brand.name')}
          </h1>
          <PageTools />
        </header>
        <main className={styles.main}>
          <p className={styles.welcome}>{t('home.welcome')}</p>
          <ClubList />
          <UnfinishedGames />
          <div className={styles.games}>
            {GAME_CARDS.map((card) => (
              <GameTile key={card.id} card={card} />
            ))}
          </div>
          <ListedTables />
          <MoreLinks />
          <AppOffers />
        </main>
        <footer className={styles.footer}>
          <ul>
            {PROMISES.map((promise) => (
              <li key={promise}>{t(`home.promise.${promise}`)}</li>
            ))}
          </ul>
          <Link href="/device">{t('home.device')}</Link>
          <a href="/notices.txt">{t('home.notices')}</a>
        </footer>
      </div>
    </Backdrop>
  );
}
