import { Announcer, NewsService, Reminders } from '#outreach';
import { pathTo } from '@dopusk/roles';
import type { Stage } from '../stage';
import type { Story } from '../timeline';

export async function* newsStory(stage: Stage): Story {
  const publish = (message: string, link: string) =>
    stage.get(NewsService).publish(stage.actors.get('admin'), { message, link });
  yield -6;
  await publish(
    'В кабинете появилась самопроверка по Правилам № 2464: несколько вопросов покажут, чего не хватает.',
    pathTo('polls'),
  );
  yield -2;
  await publish('Открыта запись на обучение первой помощи с очной практикой по субботам.', pathTo('bidCatalog'));
}

/** Fills the bells with the last week's events and today's reminders, at whatever hour the demo is loaded. */
export async function ringBells(stage: Stage): Promise<void> {
  await stage.get(Reminders).noticeChanges();
  await stage.get(Reminders).remind();
  await stage.get(Announcer).announce();
}
