import { APP_SCREENS } from './app.ts';
import type { Screen } from './screen.ts';

export const SCREENS: readonly Screen[] = [...APP_SCREENS];
