import { CurrentActor, field, Id, MAX_ID, Operation, XLSX, type Actor } from '#platform';
import { STAFF } from '@dopusk/roles';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Trend, TrendQuery } from '../stats/stats.schemas';
import { PeriodReport } from './period-report';

const SummaryQuery = TrendQuery.pick({ from: true, to: true });
type SummaryQuery = z.output<typeof SummaryQuery>;

const CompanyChoice = z.object({ company_id: z.coerce.number().int().min(1).max(MAX_ID).meta({ title: 'Компания' }) });
type CompanyChoice = z.output<typeof CompanyChoice>;

@ApiTags('stats')
@Controller()
export class PeriodReportController {
  constructor(private readonly report: PeriodReport) {}

  @Get('companies/:id/period_report')
  @Operation({ summary: "The figures of a company's report for a period", access: STAFF, returns: Trend })
  getPeriodSummary(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: SummaryQuery }) period: SummaryQuery,
  ) {
    return this.report.summary(actor, id, period);
  }

  @Get('bids/period_report/:from/:to')
  @Operation({ summary: "A company's training, briefings and money for a period", access: STAFF, returns: XLSX })
  downloadPeriodReport(
    @CurrentActor() actor: Actor,
    @Param('from', { schema: field.date('Начало периода') }) from: string,
    @Param('to', { schema: field.date('Конец периода') }) to: string,
    @Query({ schema: CompanyChoice }) { company_id }: CompanyChoice,
  ) {
    return this.report.file(actor, company_id, { from, to });
  }
}
