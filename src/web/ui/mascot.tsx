import type { ReactElement } from 'react';

const INK = '#3a2410';

const MOODS = {
  happy: { eyes: 'M33 30v3M44 28v3', mouth: 'M34 39q6 5 11-2' },
  cheering: { eyes: 'M30.5 32q2-4.5 5-1M41.5 30q2-4.5 5-1', mouth: 'M34 38l11-2q-1 8-5 8t-6-6z' },
  puzzled: { eyes: 'M33 30v3M44 28v3', mouth: 'M35 41q4-4 9-2' },
  winking: { eyes: 'M33 30v3M41.5 30l5-1', mouth: 'M34 39q6 5 11-2' },
  amazed: { eyes: 'M33 29v4M44 27v4', mouth: 'M39.5 37.5a2.5 3.2 0 1 0 .1 0z' },
};

export type Mood = keyof typeof MOODS;

interface MascotProps {
  readonly mood?: Mood;
  readonly size?: number;
  readonly className?: string;
}

/** The banana who guides and coaches, and who stands in the logo. */
export function Mascot({ mood = 'happy', size = 56, className }: MascotProps): ReactElement {
  const { eyes, mouth } = MOODS[mood];
  return (
    <svg className={className} width={size} height={size} viewBox="0 0 64 64" aria-hidden="true">
      <g stroke={INK} strokeWidth="2.2" strokeLinecap="round" strokeLinejoin="round">
        <path d="M35 11l-1-7l7-1.5l1 8z" fill="#7c9a35" />
        <path d="M35 11C27 22 27 38 7 47c-3 2-2 6 1 8c14 9 39 5 46-14c4-12 0-24-12-31z" fill="#ffd23f" />
        <path d="M11 54c15 5 35 0 40-17c-1 17-24 25-40 17" fill="#f0a818" stroke="none" />
        <path d="M7 47c-3 2-2 6 1 8l1.5-8.5z" fill={INK} />
        <path d="M35.5 16q-2.5 4-3.5 8" fill="none" stroke="#fff6c9" />
        <path d="M29.5 38h.1M49 34.5h.1" stroke="#ff9460" strokeWidth="4.5" />
        <path d={eyes} fill="none" strokeWidth="3" />
        <path d={mouth} fill={mouth.endsWith('z') ? '#a3302a' : 'none'} />
      </g>
    </svg>
  );
}
