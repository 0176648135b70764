import { Bell, HELP, helpScreens, resumePush, unsubscribeScreen } from '@dopusk/outreach';
import { MY_BRIEFINGS, myBriefingScreens, surveyScreens } from '@dopusk/safety';
import { lightRouting, PrivateApp, startApp, startServiceWorker, type Menu, type Screens } from '@dopusk/shell';
import { AnswerCourier, MY_COURSES, MY_DOCUMENTS, studyScreens } from '@dopusk/study';

const screens: Screens<'learner'> = {
  unsubscribe: unsubscribeScreen,
  ...studyScreens,
  ...myBriefingScreens,
  ...surveyScreens,
  ...helpScreens,
};
const menu: Menu = (user) => [{ items: user.in_class ? [MY_COURSES] : [MY_COURSES, MY_BRIEFINGS, MY_DOCUMENTS, HELP] }];

startApp(
  lightRouting,
  <PrivateApp screens={screens} bell={<Bell />} menu={menu}>
    <AnswerCourier />
  </PrivateApp>,
);
void startServiceWorker();
void resumePush();
