import { PrivateApp, startApp, type Menu, type Screens } from '@dopusk/shell';
import { MY_COURSES, studyScreens } from '@dopusk/study';

const screens: Screens<'learner'> = studyScreens;
const menu: Menu = () => [MY_COURSES];

startApp(<PrivateApp screens={screens} menu={menu} />);
