import { groupScreens } from '@dopusk/groups';
import { orderScreens } from '@dopusk/orders';
import { clientPeopleScreens, peopleScreens } from '@dopusk/people';
import { lazyScreen, PrivateApp, startApp, type Screens } from '@dopusk/shell';
import { studyScreens } from '@dopusk/study';
import { clientMenu } from './menu';

const screens: Screens<'client'> = {
  ...peopleScreens,
  ...clientPeopleScreens,
  ...orderScreens,
  ...groupScreens,
  ...studyScreens,
  clientStart: lazyScreen(() => import('./start/start-page')),
};

startApp(<PrivateApp screens={screens} menu={clientMenu} />);
