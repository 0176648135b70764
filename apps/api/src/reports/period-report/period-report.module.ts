import { Module } from '@nestjs/common';
import { StatsModule } from '../stats/stats.module';
import { PeriodReport } from './period-report';
import { PeriodReportController } from './period-report.controller';

@Module({ imports: [StatsModule], controllers: [PeriodReportController], providers: [PeriodReport] })
export class PeriodReportModule {}
