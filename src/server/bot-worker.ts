import { runBotTask, type BotTask } from '../bots/catalogue.ts';
import { putBackLists, type SplitView } from './lasting-lists.ts';

export default function think(task: BotTask & SplitView): Promise<unknown> {
  return runBotTask({ ...task, view: putBackLists(task) });
}
