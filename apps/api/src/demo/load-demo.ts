import { GroupLifecycle } from '#learning';
import { User } from '#people';
import { Clock, Database, later, SettingsService, SetupError } from '#platform';
import type { INestApplicationContext } from '@nestjs/common';
import { DemoMark } from './demo-mark';
import { Stage } from './stage';
import { admissionStory } from './stories/admission';
import { authoringStory } from './stories/authoring';
import { bidStories } from './stories/bids';
import { briefingsStory } from './stories/briefings';
import { catalogStory } from './stories/catalog';
import { centreStory } from './stories/centre';
import { classroomStories } from './stories/classroom';
import { commissionsStory } from './stories/commissions';
import { companyStories } from './stories/companies';
import { customerCareStory } from './stories/customer-care';
import { emailChoicesStory } from './stories/email-choices';
import { helpStory } from './stories/help';
import { issuingStories } from './stories/issuing';
import { flowsStory } from './stories/flows';
import { registriesStory } from './stories/registries';
import { scormStory } from './stories/scorm';
import { lateNamesStory } from './stories/late-names';
import { moneyStories } from './stories/money';
import { newsStory, ringBells } from './stories/news';
import { officeStory } from './stories/office';
import { papersStory } from './stories/papers';
import { pastSalesStories } from './stories/past-sales';
import { personalDataStory } from './stories/personal-data';
import { pollsStory } from './stories/polls';
import { staffChangesStory } from './stories/staff-changes';
import { staffStory } from './stories/staff';
import { unlinkedUserStory } from './stories/unlinked-user';
import { playInOrder, type Story } from './timeline';

/** An area adds its story here. Within one day, stories take their turns in this order. */
const storiesOf = (stage: Stage): Story[] => [
  staffStory(stage),
  centreStory(stage),
  commissionsStory(stage),
  catalogStory(stage),
  authoringStory(stage),
  ...companyStories(stage),
  staffChangesStory(stage),
  admissionStory(stage),
  ...bidStories(stage),
  ...classroomStories(stage),
  lateNamesStory(stage),
  flowsStory(stage),
  papersStory(stage),
  ...moneyStories(stage),
  ...issuingStories(stage),
  ...pastSalesStories(stage),
  registriesStory(stage),
  unlinkedUserStory(stage),
  scormStory(stage),
  pollsStory(stage),
  helpStory(stage),
  briefingsStory(stage),
  customerCareStory(stage),
  emailChoicesStory(stage),
  officeStory(stage),
  newsStory(stage),
  personalDataStory(stage),
];

async function playStories(app: INestApplicationContext): Promise<Stage> {
  const clock = app.get(Clock);
  const groups = app.get(GroupLifecycle);
  const stage = new Stage(app, await app.get(SettingsService).today());
  const present = clock.now();
  const startedAt = performance.now();
  try {
    await playInOrder(storiesOf(stage), async (day) => {
      clock.travelTo(stage.morningOf(day));
      await groups.advanceByDate();
    });
  } finally {
    // Not `reset`: the caller may have set the clock to another day.
    clock.travelTo(later(present, Math.round(performance.now() - startedAt)));
  }
  await groups.advanceByDate();
  await ringBells(stage);
  return stage;
}

/** Fills an empty database, whole or not at all. One that already has the demo is left as it is. */
export function loadDemoOnce(app: INestApplicationContext): Promise<void> {
  const db = app.get(Database);
  const mark = app.get(DemoMark);
  return db.transaction(async () => {
    await db.lockName('demo');
    if (await mark.read()) return;
    if (await db.repo(User).exists()) {
      throw new SetupError(
        'В этой базе данных уже есть пользователи, а пароли демоверсии известны всем, поэтому она сюда не загружена. ' +
          'Укажите в DATABASE_URL пустую базу или уберите эту переменную и задайте новую папку в DATA_DIR.',
      );
    }
    await mark.write((await playStories(app)).samples);
  });
}
