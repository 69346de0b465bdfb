import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatLink } from '../../../client/links.ts';
import type { ServerInfo } from '../../../table/info.ts';
import { Callout } from './callout.tsx';
import type { AtTable, OnlineTable } from './online-table.ts';
import { ShareLink } from './share-link.tsx';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
const HOME_NETWORK = /^(10(\.\d+){3}|(192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[^.]+|.+\.(local|lan))$/;

function reachOf(hostname: string): ServerInfo['reach'] {
  if (LOOPBACK.test(hostname)) return 'device';
  return HOME_NETWORK.test(hostname) ? 'network' : 'internet';
}

/** The server's own address, unless this page came by one that reaches further, such as a tunnel's. */
function bestAddress({ server }: OnlineTable): Pick<ServerInfo, 'url' | 'reach'> {
  const here = { url: location.origin, reach: reachOf(location.hostname) };
  if (server?.reach === 'internet') return server;
  return server?.reach === 'network' && here.reach === 'device' ? server : here;
}

export function linkTo(table: OnlineTable, token?: string): string {
  return formatLink({ server: bestAddress(table).url, id: table.info.id, token });
}

export function Invitation({ table }: AtTable): ReactElement {
  const { t } = useTranslation();
  const { reach } = bestAddress(table);
  return (
    <>
      <ShareLink label={t('invite.link')} link={linkTo(table)} />
      {reach !== 'internet' && (
        <Callout icon="warning" tone="caution" title={t(`invite.reach.${reach}.title`)}>
          {t(`invite.reach.${reach}.text`)}{' '}
          <code dir="ltr">{reach === 'device' ? '--host 0.0.0.0' : '--public-url'}</code>
        </Callout>
      )}
    </>
  );
}
