import { Module } from '@nestjs/common';
import { CompaniesModule } from '../companies/companies.module';
import { HoldingsController } from './holdings.controller';
import { HoldingsService } from './holdings.service';

@Module({ imports: [CompaniesModule], controllers: [HoldingsController], providers: [HoldingsService] })
export class HoldingsModule {}
