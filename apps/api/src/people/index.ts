import { AccountsModule } from './accounts/accounts.module';
import { User } from './accounts/user.entity';
import { CompaniesModule } from './companies/companies.module';
import { Company } from './companies/company.entity';
import { Holding } from './holdings/holding.entity';
import { HoldingsModule } from './holdings/holdings.module';
import { HistoryEntry } from './learners/history-entry.entity';
import { Learner } from './learners/learner.entity';
import { LearnersModule } from './learners/learners.module';
import { Manager } from './managers/manager.entity';
import { ManagersModule } from './managers/managers.module';
import { NamesModule } from './names/names.module';
import { ScopeModule } from './scope/scope.module';
import { StaffListsModule } from './staff-lists/staff-lists.module';

export const PEOPLE = {
  modules: [
    ScopeModule,
    AccountsModule,
    ManagersModule,
    CompaniesModule,
    HoldingsModule,
    LearnersModule,
    NamesModule,
    StaffListsModule,
  ],
  entities: [User, Manager, Company, Holding, Learner, HistoryEntry],
};

export { AccountsModule, Company, Learner, Manager, User };
export * from './accounts/accounts.service';
export * from './companies/companies.service';
export * from './companies/company.schemas';
export * from './holdings/holdings.service';
export * from './learners/countries';
export * from './learners/employment.service';
export * from './learners/learner-search';
export * from './learners/learner.schemas';
export * from './learners/learners.service';
export * from './managers/manager.schemas';
export * from './managers/managers.service';
export * from './names/declension';
export * from './scope/scope';
export * from './scope/scoped';
export * from './staff-lists/job-actors';
export * from './staff-lists/staff-columns';
export { StaffListsModule };
