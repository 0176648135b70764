import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidView } from '../bids/bid.schemas';
import { BidsService } from '../bids/bids.service';
import { PaymentConfirmation } from './payment.schemas';
import { PaymentsService } from './payments.service';

@ApiTags('orders')
@Controller('bids')
export class PaymentsController {
  constructor(
    private readonly payments: PaymentsService,
    private readonly bids: BidsService,
  ) {}

  @Put(':id/confirmpayment')
  @Operation({
    summary: 'Confirm that the invoice is paid in full; the learners are enrolled',
    access: CAPABILITIES.manageBids,
    returns: BidView,
  })
  async confirmPayment(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: PaymentConfirmation }) input: PaymentConfirmation,
  ) {
    await this.payments.confirm(actor, id, input);
    return this.bids.describe(actor, id);
  }
}
