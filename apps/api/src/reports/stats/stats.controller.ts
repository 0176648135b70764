import { CurrentActor, Operation, XLSX, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { FactRows } from './fact-rows';
import { TABLES, TRENDS } from './reports';
import { StatsExport } from './stats-export';
import {
  CompanyFilters,
  ExportQuery,
  RowsFilters,
  RowsPage,
  RowsQuery,
  TablePage,
  TableQuery,
  Trend,
  TrendQuery,
  WeeklyQuery,
} from './stats.schemas';
import { Tables } from './tables';
import { Trends } from './trends';

const access = CAPABILITIES.seeStatistics;

@ApiTags('stats')
@Controller()
export class StatsController {
  constructor(
    private readonly trends: Trends,
    private readonly tables: Tables,
    private readonly factRows: FactRows,
    private readonly exports: StatsExport,
  ) {}

  @Get('stats/dashboard')
  @Operation({ summary: 'Sales, invoices, payments and people trained, over time', access, returns: Trend })
  getDashboard(@CurrentActor() actor: Actor, @Query({ schema: TrendQuery }) query: TrendQuery) {
    return this.trends.of(actor, TRENDS.dashboard, query);
  }

  @Get('stats/training')
  @Operation({ summary: 'Results and pass rates over time', access, returns: Trend })
  getTrainingTrend(@CurrentActor() actor: Actor, @Query({ schema: TrendQuery }) query: TrendQuery) {
    return this.trends.of(actor, TRENDS.training, query);
  }

  @Get('stats/renewals-ahead')
  @Operation({ summary: 'Documents that run out in this month and the next 11', access, returns: Trend })
  getRenewalsAhead(@CurrentActor() actor: Actor, @Query({ schema: CompanyFilters }) filters: CompanyFilters) {
    return this.trends.renewals(actor, filters);
  }

  @Get('analytics/training_to_tracking/median_by_week')
  @Operation({
    summary: 'Median days from the end of training to dispatch, by week of dispatch',
    access,
    returns: Trend,
  })
  getDispatchTrend(@CurrentActor() actor: Actor, @Query({ schema: WeeklyQuery }) query: WeeklyQuery) {
    return this.trends.dispatch(actor, query);
  }

  @Get('stats/commercials')
  @Operation({ summary: "Sales by each company's present manager", access, returns: TablePage })
  listSalesByManager(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.managers, query);
  }

  @Get('stats/mentors')
  @Operation({ summary: 'Sales by mentor, their team included', access, returns: TablePage })
  listSalesByMentor(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.mentors, query);
  }

  @Get('stats/courses')
  @Operation({ summary: 'Sales by course', access, returns: TablePage })
  listSalesByCourse(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.courses, query);
  }

  @Get('stats/by-company')
  @Operation({ summary: 'Sales by employer', access, returns: TablePage })
  listSalesByCompany(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.companies, query);
  }

  @Get('stats/tags')
  @Operation({ summary: 'Sales by the tags of bids and their companies', access, returns: TablePage })
  listSalesByTag(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.tags, query);
  }

  @Get('stats/pass-rates')
  @Operation({ summary: 'Pass rates by course', access, returns: TablePage })
  listPassRates(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.passRates, query);
  }

  @Get('stats/questions')
  @Operation({ summary: 'The hardest questions among those answered at least 5 times', access, returns: TablePage })
  listHardestQuestions(@CurrentActor() actor: Actor, @Query({ schema: TableQuery }) query: TableQuery) {
    return this.tables.page(actor, TABLES.questions, query);
  }

  @Get('stats/rows')
  @Operation({ summary: 'The records behind a number', access, returns: RowsPage })
  getStatRows(@CurrentActor() actor: Actor, @Query({ schema: RowsQuery }) query: RowsQuery) {
    return this.factRows.page(actor, query, query);
  }

  @Get('stats/rows/export')
  @Operation({ summary: 'The same records as a spreadsheet', access, returns: XLSX })
  exportStatRows(@CurrentActor() actor: Actor, @Query({ schema: RowsFilters }) filters: RowsFilters) {
    return this.exports.rows(actor, filters);
  }

  @Get('stats/export')
  @Operation({ summary: 'Every chart and table of a screen as a workbook', access, returns: XLSX })
  exportStats(@CurrentActor() actor: Actor, @Query({ schema: ExportQuery }) query: ExportQuery) {
    return this.exports.report(actor, query);
  }
}
