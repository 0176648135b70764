import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidView } from '../bids/bid.schemas';
import { BidsService } from '../bids/bids.service';
import { Checkout, QuoteQuery, QuoteView } from './checkout.schemas';
import { Quotes } from './quotes';
import { CheckoutService } from './checkout.service';

@ApiTags('orders')
@Controller('bids')
export class CheckoutController {
  constructor(
    private readonly checkout: CheckoutService,
    private readonly bids: BidsService,
    private readonly quotes: Quotes,
  ) {}

  @Get(':id/quote')
  @Operation({
    summary: 'What a bid would cost with a payer, a tariff or in-house training',
    access: STAFF_AND_CLIENT,
    returns: QuoteView,
  })
  getBidQuote(@CurrentActor() actor: Actor, @Id() id: number, @Query({ schema: QuoteQuery }) query: QuoteQuery) {
    return this.quotes.quote(actor, id, query);
  }

  @Put(':id/registration')
  @Operation({
    summary: 'Check out: prices freeze and the invoice is issued',
    access: STAFF_AND_CLIENT,
    returns: BidView,
    once: true,
  })
  async registerBid(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: Checkout }) input: Checkout) {
    await this.checkout.register(actor, id, input);
    return this.bids.describe(actor, id);
  }
}
