import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidView } from '../bids/bid.schemas';
import { BidsService } from '../bids/bids.service';
import { PaymentsService } from './payments.service';
import { BidBillingView } from '../billing/bid-billing';
import { BidBilling } from '../billing/billing.schemas';
import { OverpaymentsService } from './overpayments.service';
import { PaymentUndoer } from './payment-undoing';
import { Credit, PaymentConfirmation, PaymentTransfer, PaymentUndoing, Refund } from './payment.schemas';

const STAFF_CALL = { access: CAPABILITIES.manageBids, returns: BidBilling };

@ApiTags('orders')
@Controller('bids')
export class PaymentsController {
  constructor(
    private readonly payments: PaymentsService,
    private readonly overpayments: OverpaymentsService,
    private readonly undoer: PaymentUndoer,
    private readonly billing: BidBillingView,
    private readonly bids: BidsService,
  ) {}

  @Put(':id/confirmpayment')
  @Operation({
    summary: 'Record a payment; once the bid is paid in full, its learners are enrolled',
    access: CAPABILITIES.manageBids,
    returns: BidView,
    once: true,
  })
  async confirmPayment(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: PaymentConfirmation }) input: PaymentConfirmation,
  ) {
    await this.payments.confirm(actor, id, input);
    return this.bids.describe(actor, id);
  }

  @Put(':id/credit')
  @Operation({ summary: 'Let the training start before the money comes, or take that back', ...STAFF_CALL })
  async setBidCredit(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: Credit }) input: Credit) {
    await this.payments.setCredit(actor, id, input.on_credit);
    return this.billing.describe(actor, id);
  }

  @Post(':id/payments/:payment/undo')
  @Operation({ summary: 'Undo a payment, refund or transfer that was entered by mistake', ...STAFF_CALL })
  async undoPayment(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Id('payment') paymentId: number,
    @Body({ schema: PaymentUndoing }) input: PaymentUndoing,
  ) {
    await this.undoer.undo(actor, id, paymentId, input.reason);
    return this.billing.describe(actor, id);
  }

  @Post(':id/refund')
  @Operation({ summary: 'Record that an overpayment went back to the payer', ...STAFF_CALL, once: true })
  async refundPayment(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: Refund }) input: Refund) {
    await this.overpayments.refund(actor, id, input);
    return this.billing.describe(actor, id);
  }

  @Post(':id/transfer')
  @Operation({ summary: 'Credit an overpayment to another bid of the same payer', ...STAFF_CALL, once: true })
  async transferPayment(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: PaymentTransfer }) input: PaymentTransfer,
  ) {
    await this.overpayments.transfer(actor, id, input);
    return this.billing.describe(actor, id);
  }
}
