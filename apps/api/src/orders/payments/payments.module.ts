import { Module } from '@nestjs/common';
import { BidsModule } from '../bids/bids.module';
import { PaymentsController } from './payments.controller';
import { PaymentsService } from './payments.service';

@Module({ imports: [BidsModule], controllers: [PaymentsController], providers: [PaymentsService] })
export class PaymentsModule {}
