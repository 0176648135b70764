import { Module } from '@nestjs/common';
import { BasketModule } from '../basket/basket.module';
import { BidsModule } from '../bids/bids.module';
import { InvoicesModule } from '../invoices/invoices.module';
import { CheckoutController } from './checkout.controller';
import { CheckoutService } from './checkout.service';

@Module({
  imports: [BidsModule, BasketModule, InvoicesModule],
  controllers: [CheckoutController],
  providers: [CheckoutService],
})
export class CheckoutModule {}
