import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { BidHistory } from '../bids/bid-history';
import { BidBonuses } from '../bonuses/bid-bonuses';
import { BonusLedger } from '../bonuses/bonus-ledger';
import { TariffLedger } from '../tariffs/tariff-ledger';
import { BidBillingView } from './bid-billing';
import { BidPricing } from './bid-pricing';
import { BillingController } from './billing.controller';
import { BillingModule } from './billing.module';
import { CancelledBids } from './cancelled-bids';
import { OrderLetters } from './order-letters';
import { Settlement } from './settlement';

const SERVICES = [
  Settlement,
  BidPricing,
  BidBillingView,
  BidBonuses,
  BonusLedger,
  TariffLedger,
  OrderLetters,
  BidHistory,
];

/** It imports none of the bid's modules, so that any of them can import it. */
@Module({
  imports: [AccountsModule, BillingModule],
  controllers: [BillingController],
  providers: [...SERVICES, CancelledBids],
  exports: [...SERVICES, BillingModule],
})
export class SettlementModule {}
