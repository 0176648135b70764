import { BasketLine, BasketPlace } from './basket/basket.entity';
import { BasketModule } from './basket/basket.module';
import { BidFilesModule } from './bid-files/bid-files.module';
import { Bid, BidEvent } from './bids/bid.entity';
import { BidsModule } from './bids/bids.module';
import { BonusEntry, BonusReset } from './bonuses/bonus-entry.entity';
import { CheckoutModule } from './checkout/checkout.module';
import { EnquiriesModule } from './enquiries/enquiries.module';
import { Enquiry } from './enquiries/enquiry.entity';
import { Invoice } from './invoices/invoice.entity';
import { InvoicesModule } from './invoices/invoices.module';
import { MONEY_MODULES } from './money';
import { PAPERS } from './papers';
import { Payment } from './payments/payment.entity';
import { PaymentsModule } from './payments/payments.module';

import { Tariff, TariffEntry } from './tariffs/tariff.entity';

export const ORDERS = {
  modules: [
    ...PAPERS.modules,
    BidsModule,
    BasketModule,
    BidFilesModule,
    EnquiriesModule,
    CheckoutModule,
    InvoicesModule,
    PaymentsModule,
    ...MONEY_MODULES,
  ],
  entities: [
    ...PAPERS.entities,
    Bid,
    BidEvent,
    BasketLine,
    BasketPlace,
    Enquiry,
    Invoice,
    Payment,
    Tariff,
    TariffEntry,
    BonusEntry,
    BonusReset,
  ],
};

export { BasketLine, BasketPlace, Bid, BidEvent };
export * from './basket/basket.events';
export * from './basket/basket.service';
export * from './basket/document-needs';
export { CourseMatcher } from './bid-files/course-matching';
export * from './bids/bid-changes';
export * from './bids/bid-history';
export * from './bids/bid.events';
export { BasketModule, BidsModule, CheckoutModule };
export * from './enquiries/enquiry-intake';
export * from './enquiries/enquiry-list';
export * from './bids/bids.service';
export * from './billing/billing';
export * from './billing/billing.events';
export * from './billing/order-letters';
export * from './billing/standing';
export * from './checkout/checkout.service';
export * from './money';
export * from './papers';
export * from './payments/payments.service';
export * from './invoices/invoice.events';
export * from './payments/payment.events';
