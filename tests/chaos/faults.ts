import { setTimeout as pause } from 'node:timers/promises';
import { pick, type Random } from '../../src/core/random.ts';
import type { ServerProcess } from '../support/server-process.ts';
import type { Balancer } from './balancer.ts';
import type { Site } from './sites.ts';

const DOUBLES = 50;
const BROKEN_MS = 500;

export interface Scene {
  readonly site: Site;
  readonly balancer: Balancer;
  readonly random: Random;
  readonly longestFreezeMs: number;
}

export interface Fault {
  readonly name: string;
  readonly isKill?: boolean;
  /** Settles when the fault is over. */
  strike(scene: Scene): Promise<void> | void;
}

/** On a new port, since some client's connection may have been given the old one meanwhile. */
async function killAndRestart(node: ServerProcess) {
  await node.kill();
  await node.start('0');
}

const ANYWHERE: Fault[] = [
  {
    name: 'kill -9 at a random moment',
    isKill: true,
    strike: ({ site, random }) => killAndRestart(pick(site.nodes, random)),
  },
  {
    name: 'requests delivered twice',
    strike: ({ balancer }) => void (balancer.doublesOwed += DOUBLES),
  },
  {
    name: 'kill -9 between commit and acknowledgement',
    isKill: true,
    strike: async ({ balancer }) => killAndRestart(await balancer.interceptAcknowledgement()),
  },
  {
    name: 'sockets cut',
    strike: ({ balancer }) => balancer.cutSome(),
  },
  {
    name: 'the store refusing writes',
    async strike({ site }) {
      await site.setBroken(true);
      await pause(BROKEN_MS);
      await site.setBroken(false);
    },
  },
];

const IN_A_CLUSTER: Fault[] = [
  {
    name: 'a node frozen and resumed',
    async strike({ site, random, longestFreezeMs }) {
      const { child } = pick(site.nodes, random);
      child?.kill('SIGSTOP');
      await pause(longestFreezeMs / 2 + random.below(longestFreezeMs / 2));
      child?.kill('SIGCONT');
    },
  },
  {
    name: 'PostgreSQL crashed and restarted',
    async strike({ site }) {
      await site.postgres?.crash();
      await site.postgres?.resume();
    },
  },
];

export function faultsFor(site: Site): Fault[] {
  return site.postgres ? [...ANYWHERE, ...IN_A_CLUSTER] : ANYWHERE;
}
