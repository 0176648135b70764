import { BasketModule, BidsModule } from '#orders';
import { Module } from '@nestjs/common';
import { AdmissionModule } from '../admission/admission.module';
import { BriefingsModule } from '../briefings';
import { RenewalFinder } from './renewal-finder';
import { RenewalOrders } from './renewal-orders';
import { ScheduleController } from './schedule.controller';
import { ScheduleService } from './schedule.service';
import { StoredRenewals } from './stored-renewals';

@Module({
  imports: [AdmissionModule, BidsModule, BasketModule, BriefingsModule],
  controllers: [ScheduleController],
  providers: [RenewalFinder, StoredRenewals, ScheduleService, RenewalOrders],
  exports: [RenewalOrders],
})
export class ScheduleModule {}
