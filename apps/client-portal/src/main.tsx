import { groupScreens } from '@dopusk/groups';
import { orderScreens, consultationScreen } from '@dopusk/orders';
import { Bell, helpScreens, resumePush, unsubscribeScreen } from '@dopusk/outreach';
import { clientPeopleScreens, peopleScreens } from '@dopusk/people';
import {
  admissionScreens,
  briefingScreens,
  clientAdmissionScreens,
  clientBriefingScreens,
  myBriefingScreens,
  pollScreens,
  recordScreens,
  surveyScreens,
} from '@dopusk/safety';
import { fullRouting, lazyScreen, PrivateApp, startApp, startServiceWorker, type Screens } from '@dopusk/shell';
import { AnswerCourier, firstAidScreens, studyScreens } from '@dopusk/study';
import { clientMenu } from './menu';
import { untilLinked } from './start/until-linked';

const screens: Screens<'client'> = {
  unsubscribe: unsubscribeScreen,
  ...peopleScreens,
  ...clientPeopleScreens,
  ...admissionScreens,
  ...clientAdmissionScreens,
  ...orderScreens,
  ...groupScreens,
  ...studyScreens,
  ...pollScreens,
  ...surveyScreens,
  ...recordScreens,
  ...briefingScreens,
  ...clientBriefingScreens,
  ...myBriefingScreens,
  consultation: consultationScreen,
  ...firstAidScreens,
  ...helpScreens,
  clientStart: lazyScreen(() => import('./start/start-page')),
};

startApp(
  fullRouting,
  <PrivateApp screens={untilLinked(screens)} bell={<Bell />} menu={clientMenu}>
    <AnswerCourier />
  </PrivateApp>,
);
void startServiceWorker();
void resumePush();
