import { Module } from '@nestjs/common';
import { FactRows } from './fact-rows';
import { Selections } from './selections';
import { StatsExport } from './stats-export';
import { StatsController } from './stats.controller';
import { Tables } from './tables';
import { Trends } from './trends';

@Module({
  controllers: [StatsController],
  providers: [Selections, Trends, Tables, FactRows, StatsExport],
  exports: [Trends, FactRows],
})
export class StatsModule {}
