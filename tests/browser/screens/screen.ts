import type { Page } from '@playwright/test';
import type { Translate } from '../support/words.ts';

export interface Visit {
  /** Its browser asks for the language under test. */
  readonly page: Page;
  readonly t: Translate;
  readonly newDevice: () => Promise<Page>;
}

/** One state of the app that is photographed and checked at every size, in both languages. */
export interface Screen {
  readonly name: string;
  /** Also checked by `npm test`, at one size in each language. */
  readonly isSampled?: boolean;
  /** Gets there, and waits until the screen has stopped changing. */
  readonly open: (visit: Visit) => Promise<unknown>;
}
