import { Module } from '@nestjs/common';
import { BasketModule } from '../basket/basket.module';
import { InvoicesModule } from '../invoices/invoices.module';
import { BidHistory } from './bid-history';
import { BidList } from './bid-list';
import { BidsController } from './bids.controller';
import { BidsService } from './bids.service';

@Module({
  imports: [BasketModule, InvoicesModule],
  controllers: [BidsController],
  providers: [BidsService, BidList, BidHistory],
  exports: [BidsService, BidHistory],
})
export class BidsModule {}
