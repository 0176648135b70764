import { Core1798187927859 } from './1798187927859-core';
import { Employees1798189129974 } from './1798189129974-employees';
import { Accounts1798189975400 } from './1798189975400-accounts';
import { CompaniesAndColleagues1798190196448 } from './1798190196448-companies-and-colleagues';
import { ScormPackages1798200765498 } from './1798200765498-scorm-packages';
import { NoSampleCompanies1798200908261 } from './1798200908261-no-sample-companies';
import { CourseAuthoring1798200931351 } from './1798200931351-course-authoring';
import { VacantPlaces1798200960058 } from './1798200960058-vacant-places';
import { Money1798201236897 } from './1798201236897-money';
import { Papers1798201333279 } from './1798201333279-papers';
import { Studying1798201338362 } from './1798201338362-studying';
import { Enquiries1798202279825 } from './1798202279825-enquiries';
import { ScormProgress1798202354903 } from './1798202354903-scorm-progress';
import { Issuing1798209165210 } from './1798209165210-issuing';
import { Flows1798211378474 } from './1798211378474-flows';
import { Briefings1798211604206 } from './1798211604206-briefings';
import { Requirements1798211604207 } from './1798211604207-requirements';
import { CommissionsScansAndPost1798211944327 } from './1798211944327-commissions-scans-and-post';
import { Registries1798212485449 } from './1798212485449-registries';
import { Polls1798213974223 } from './1798213974223-polls';
import { TasksWithoutCompany1798226912138 } from './1798226912138-tasks-without-company';
import { MailAndPush1798226929431 } from './1798226929431-mail-and-push';
import { Notifications1798227312227 } from './1798227312227-notifications';
import { HelpAndSite1798227604809 } from './1798227604809-help-and-site';
import { Analytics1798228700000 } from './1798228700000-analytics';
import { ListIndexes1798229133976 } from './1798229133976-list-indexes';
import { Standings1798229377552 } from './1798229377552-standings';
import { JobFileParts1798230051613 } from './1798230051613-job-file-parts';
import { StandingsBySet1798230300000 } from './1798230300000-standings-by-set';
import { RegisterIndexes1798231279625 } from './1798231279625-register-indexes';
import { StoredAnswers1798520000000 } from './1798520000000-stored-answers';
import { SecondFactorsAndSessions1798520200000 } from './1798520200000-second-factors-and-sessions';
import { Backups1798520367289 } from './1798520367289-backups';
import { Monitoring1798520400001 } from './1798520400001-monitoring';
import { PersonalData1798520500000 } from './1798520500000-personal-data';
import { SetupChecklist1798671900000 } from './1798671900000-setup-checklist';
import { CountingIndexes1798686000000 } from './1798686000000-counting-indexes';
import { ForeseenChanges1798686100000 } from './1798686100000-foreseen-changes';
import { SurveyAudience1798710069636 } from './1798710069636-survey-audience';
import { PastStandingsAndStatements1798723401020 } from './1798723401020-past-standings-and-statements';
import { PapersByCompany1798747200000 } from './1798747200000-papers-by-company';

export const MIGRATIONS = [
  Core1798187927859,
  Employees1798189129974,
  Accounts1798189975400,
  CompaniesAndColleagues1798190196448,
  ScormPackages1798200765498,
  NoSampleCompanies1798200908261,
  CourseAuthoring1798200931351,
  VacantPlaces1798200960058,
  Money1798201236897,
  Papers1798201333279,
  Studying1798201338362,
  Enquiries1798202279825,
  ScormProgress1798202354903,
  Issuing1798209165210,
  Flows1798211378474,
  Briefings1798211604206,
  Requirements1798211604207,
  CommissionsScansAndPost1798211944327,
  Registries1798212485449,
  Polls1798213974223,
  TasksWithoutCompany1798226912138,
  MailAndPush1798226929431,
  Notifications1798227312227,
  HelpAndSite1798227604809,
  Analytics1798228700000,
  ListIndexes1798229133976,
  Standings1798229377552,
  JobFileParts1798230051613,
  StandingsBySet1798230300000,
  RegisterIndexes1798231279625,
  StoredAnswers1798520000000,
  SecondFactorsAndSessions1798520200000,
  Backups1798520367289,
  Monitoring1798520400001,
  PersonalData1798520500000,
  SetupChecklist1798671900000,
  CountingIndexes1798686000000,
  ForeseenChanges1798686100000,
  SurveyAudience1798710069636,
  PastStandingsAndStatements1798723401020,
  PapersByCompany1798747200000,
];
