import type { ReactElement } from 'react';
import { classes } from './classes.ts';
import styles from './icon.module.css';

const RING = 'M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18';
const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

/** Strokes on a 24 by 24 grid. A line of no length is a dot. */
const PATHS = {
  add: 'M12 5v14M5 12h14',
  back: 'M19 12H5m6-6l-6 6l6 6',
  bot: 'M8 8h8a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4m4 0V4M9 13v1.5M15 13v1.5',
  call: 'M5 4h4l1.5 4.5l-2.3 1.8a12 12 0 0 0 5.5 5.5l1.8-2.3L20 15v4c0 .6-.5 1-1 1A15.5 15.5 0 0 1 4 5c0-.5.4-1 1-1',
  chart: 'M4 4v16h16M8 15l4-5l3 3l5-7',
  check: 'M5 12.5l4.5 4.5L19 7',
  clock: `${RING}M12 7.5V12l3 2`,
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M11 9h7a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2M5 15a1 1 0 0 1-1-1V6a2 2 0 0 1 2-2h8a1 1 0 0 1 1 1',
  crown: 'M5 19L3 7l5.5 4L12 4.5l3.5 6.5L21 7l-2 12z',
  device: 'M9 3h6a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H9a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3m2 14.5h2',
  down: 'M6 9l6 6l6-6',
  download: 'M12 4v11m-5-4.5l5 5l5-5M5 20h14',
  edit: 'M4 20l1-4.5L16.5 4L20 7.5L8.5 19zM14 6.5l3.5 3.5',
  eye: 'M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5S5 16.5 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5',
  flag: 'M5 21V4m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0',
  friends:
    'M9 4.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7M2.5 20c.5-3.5 3-5 6.5-5s6 1.5 6.5 5M16 5a3.3 3.3 0 0 1 0 6m2.5 4.5c1.7.8 2.7 2.2 3 4.5',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  hint: 'M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z',
  home: 'M4 11l8-7l8 7v8a1 1 0 0 1-1 1h-4v-6H9v6H5a1 1 0 0 1-1-1z',
  info: `${RING}M12 11.5v5M12 7.8v.1`,
  learn: 'M2 9.5L12 5l10 4.5L12 14zM6 12v4.5c3.5 3 8.5 3 12 0V12',
  link: 'M10 14a4 4 0 0 0 5.7 0l3.5-3.5a4 4 0 0 0-5.7-5.7l-1 1M14 10a4 4 0 0 0-5.7 0l-3.5 3.5a4 4 0 0 0 5.7 5.7l1-1',
  log: 'M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  mute: `${SPEAKER}M16.5 9.5l5 5m0-5l-5 5`,
  next: 'M9 5l7 7l-7 7',
  offline:
    'M3 3l18 18M2.5 9.5A14 14 0 0 1 6 7m4.5-1.4a14 14 0 0 1 11 3.9M6 13.5a9 9 0 0 1 4.5-2.4m6 1.2l1.5 1.2M9.5 17a4 4 0 0 1 5 0M12 20.5v.1',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7.5 4.5v15l12-7.5z',
  previous: 'M15 5l-7 7l7 7',
  react: `${RING}M8.2 14c1.8 3 5.8 3 7.6 0M9 9.3v.7M15 9.3v.7`,
  remove: 'M5 12h14',
  repeat: 'M20 12a8 8 0 1 1-2.7-6L20 8.5M20 3.5v5h-5',
  rules: 'M12 6.5C9.5 4.5 6.5 4.2 3 5v13.5c3.5-.8 6.5-.5 9 1.5c2.5-2 5.5-2.3 9-1.5V5c-3.5-.8-6.5-.5-9 1.5V20',
  settings:
    'M9.7 5.4 10 2.5 14 2.5 14.3 5.4 16.6 6.7 19.2 5.5 21.2 9 18.9 10.7 18.9 13.3 21.2 15 19.2 18.5 16.6 17.3 14.3 18.6 14 21.5 10 21.5 9.7 18.6 7.4 17.3 4.8 18.5 2.8 15 5.1 13.3 5.1 10.7 2.8 9 4.8 5.5 7.4 6.7zM12 9.3a2.7 2.7 0 1 0 0 5.4a2.7 2.7 0 0 0 0-5.4',
  sliders:
    'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5m-5 10a2.5 2.5 0 1 0 0 5a2.5 2.5 0 0 0 0-5',
  share: 'M12 15V3.5M8 7l4-4l4 4M7 11H5v9h14v-9h-2',
  shield: 'M12 3l7.5 3v6c0 4.5-3 7.5-7.5 9c-4.5-1.5-7.5-4.5-7.5-9V6zM8.8 12l2.3 2.3l4.2-4.6',
  shuffle: 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4m-3-3l3 3l-3 3m0 4l3 3l-3 3',
  skipBack: 'M5.5 5.5v13M18.5 5.5v13L9 12z',
  skipOn: 'M18.5 5.5v13M5.5 5.5v13L15 12z',
  sort: 'M4 6h16M4 12h11M4 18h6',
  sound: `${SPEAKER}M15.5 9a4.2 4.2 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  sparkle: 'M11 4c.7 5 3 7.3 8 8c-5 .7-7.3 3-8 8c-.7-5-3-7.3-8-8c5-.7 7.3-3 8-8M19.5 3v3M18 4.5h3',
  stepBack: 'M14.5 6l-6 6l6 6',
  stepOn: 'M9.5 6l6 6l-6 6',
  swap: 'M8 20V4M4 8l4-4l4 4m4-4v16m-4-4l4 4l4-4',
  talk: 'M7 4.5h10a3.5 3.5 0 0 1 3.5 3.5v5a3.5 3.5 0 0 1-3.5 3.5h-5.5L7 20.5v-4A3.5 3.5 0 0 1 3.5 13V8A3.5 3.5 0 0 1 7 4.5',
  trash: 'M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1 5 3.8 5.5M17 6h3.5c0 3.5-1 5-3.8 5.5M12 15v5m-4 0h8',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H10',
  upload: 'M12 15.5V4.5m-5 4.5l5-5l5 5M5 20h14',
  warning: 'M12 3.5L22 20H2zM12 10v4M12 17v.1',
};

export type IconName = keyof typeof PATHS;

/** These point along the text, so they turn round in Arabic. */
const DIRECTIONAL: readonly IconName[] = ['back', 'next', 'previous', 'log'];

interface IconProps {
  readonly name: IconName;
  readonly size?: number;
  /** On a small green disc at the corner of its positioned parent. */
  readonly isBadge?: boolean;
}

/** Decoration in the text's colour: the control around it carries the name. */
export function Icon({ name, size, isBadge }: IconProps): ReactElement {
  return (
    <svg
      className={classes(styles.icon, DIRECTIONAL.includes(name) && styles.directional, isBadge && styles.badge)}
      style={size === undefined ? undefined : { width: size, height: size }}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} fill={name === 'play' ? 'currentColor' : undefined} />
    </svg>
  );
}
