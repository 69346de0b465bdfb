import { playContest, type Played } from './contest.ts';
import { contestOf, type Plan } from './plan.ts';

export interface Batch {
  readonly plan: Plan;
  readonly first: number;
  readonly count: number;
}

export default async function playBatch({ plan, first, count }: Batch): Promise<Played[]> {
  const contest = await contestOf({ ...plan, games: first + count });
  const batch: Played[] = [];
  for await (const played of playContest(contest, first)) batch.push(played);
  return batch;
}
