// What the arena's worker threads run. The build bundles it, since that makes their games faster.
import { contestOf, playContest, type Plan, type Played } from './contest.ts';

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
