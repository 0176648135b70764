import { AuditLogModule } from './audit-log/audit-log.module';
import { BidWarningsModule } from './bid-warnings/bid-warnings.module';
import { CompanyListModule } from './company-list/company-list.module';
import { EmployeeListModule } from './employee-list/employee-list.module';
import { GroupResultsModule } from './group-results/group-results.module';
import { OverviewsModule } from './overviews/overviews.module';
import { PeriodReportModule } from './period-report/period-report.module';
import { ErasureAct } from './personal-data/erasure-act.entity';
import { PersonalDataModule } from './personal-data/personal-data.module';
import { SearchModule } from './search/search.module';
import { SetupChecklistModule } from './setup-checklist/setup-checklist.module';
import { StatsModule } from './stats/stats.module';
import { SystemStatusModule } from './system-status/system-status.module';
import { UnclosedTrainingModule } from './unclosed-training/unclosed-training.module';

export const REPORTS = {
  modules: [
    BidWarningsModule,
    UnclosedTrainingModule,
    CompanyListModule,
    EmployeeListModule,
    GroupResultsModule,
    OverviewsModule,
    StatsModule,
    SystemStatusModule,
    SetupChecklistModule,
    PeriodReportModule,
    SearchModule,
    AuditLogModule,
    PersonalDataModule,
  ],
  entities: [ErasureAct],
};

export { Erasure } from './personal-data/erasure';
