import { CompanyListModule } from './company-list/company-list.module';
import { EmployeeListModule } from './employee-list/employee-list.module';
import { OverviewsModule } from './overviews/overviews.module';

export const REPORTS = { modules: [CompanyListModule, EmployeeListModule, OverviewsModule], entities: [] };
