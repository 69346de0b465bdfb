import { runBotTask } from '../table/bot-task.ts';
import type { BotTask } from '../table/ports.ts';

export default function think(task: BotTask): Promise<unknown> {
  return runBotTask(task);
}
