import { CompanyListModule } from './company-list/company-list.module';
import { OverviewsModule } from './overviews/overviews.module';

export const REPORTS = { modules: [CompanyListModule, OverviewsModule], entities: [] };
