import { AccountsModule } from './accounts/accounts.module';
import { User } from './accounts/user.entity';
import { ColleaguesModule } from './colleagues/colleagues.module';
import { CompaniesModule } from './companies/companies.module';
import { Company } from './companies/company.entity';
import { Holding } from './holdings/holding.entity';
import { HoldingsModule } from './holdings/holdings.module';
import { HistoryEntry } from './learners/history-entry.entity';
import { Learner } from './learners/learner.entity';
import { LearnersModule } from './learners/learners.module';
import { Manager } from './managers/manager.entity';
import { ManagersModule } from './managers/managers.module';
import { AccountLink } from './one-time/account-link.entity';
import { OneTimeCode } from './one-time/one-time-code.entity';
import { OwnAccountModule } from './own-account/own-account.module';
import { PhoneActivationModule } from './phone-activation/phone-activation.module';
import { RecoveryModule } from './recovery/recovery.module';
import { Consent } from './registration/consent.entity';
import { RegistrationModule } from './registration/registration.module';
import { SampleCompanyModule } from './sample-company/sample-company.module';
import { StoredSampleTemplate } from './sample-company/sample-template.entity';
import { NamesModule } from './names/names.module';
import { ScopeModule } from './scope/scope.module';
import { SessionsModule } from './sessions/sessions.module';
import { SecondFactor } from './two-factor/second-factor.entity';
import { TwoFactorModule } from './two-factor/two-factor.module';
import { UsersModule } from './users/users.module';
import { StaffListsModule } from './staff-lists/staff-lists.module';

export const PEOPLE = {
  modules: [
    ScopeModule,
    AccountsModule,
    ManagersModule,
    CompaniesModule,
    HoldingsModule,
    ColleaguesModule,
    SampleCompanyModule,
    LearnersModule,
    NamesModule,
    StaffListsModule,
    OwnAccountModule,
    PhoneActivationModule,
    RecoveryModule,
    RegistrationModule,
    SessionsModule,
    TwoFactorModule,
    UsersModule,
  ],
  entities: [
    User,
    Manager,
    Company,
    Holding,
    StoredSampleTemplate,
    Learner,
    HistoryEntry,
    AccountLink,
    OneTimeCode,
    Consent,
    SecondFactor,
  ],
};

export { AccountsModule, Company, Learner, Manager, User };
export * from './accounts/account-access';
export * from './accounts/account.events';
export * from './accounts/accounts.service';
export * from './accounts/class-actor';
export * from './accounts/optional-mail';
export * from './accounts/start-session';
export * from './colleagues/colleagues.service';
export * from './companies/companies.service';
export { COMPANY_KINDS, CREDENTIALS_CHANNELS } from './companies/company.entity';
export { checkBankKeys, kindOf } from './companies/company-rules';
export * from './companies/company.events';
export * from './companies/company.schemas';
export * from './holdings/holdings.service';
export * from './learners/countries';
export type { HistoryEntry };
export * from './learners/employment.service';
export * from './learners/learner-search';
export * from './learners/learner.schemas';
export * from './learners/learners.service';
export * from './managers/manager.schemas';
export * from './managers/managers.service';
export * from './registration/registration.service';
export * from './scope/departments';
export * from './names/declension';
export * from './scope/scope';
export * from './scope/scoped';
export * from './staff-lists/job-actors';
export * from './staff-lists/staff-columns';
export { areToldApart, contradicts, nameKey, sharesIdentifier } from './staff-lists/staff-matching';
export type { StaffPlan } from './staff-lists/staff-plan';
export * from './staff-lists/staff-planner';
export { readStaffRows, type StaffRow } from './staff-lists/staff-rows';
export * from './staff-lists/staff-table';
export * from './two-factor/second-step';
export * from './two-factor/two-factor-admin.service';
export { secondStepFields } from './two-factor/two-factor.schemas';
export { CompaniesModule, LearnersModule, StaffListsModule };
