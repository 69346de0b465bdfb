import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

/** Names the browser's tab. */
export function useTitle(title?: string): void {
  const { t } = useTranslation();
  const fullTitle = title === undefined ? t('brand.title') : `${title} · ${t('brand.name')}`;
  useEffect(() => {
    document.title = fullTitle;
  }, [fullTitle]);
}
