import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidBillingView } from '../billing/bid-billing';
import { BidBilling } from '../billing/billing.schemas';
import { PlacesCancellation } from './cancellation.schemas';
import { CancellationsService } from './cancellations.service';

@ApiTags('money')
@Controller('bids')
export class CancellationsController {
  constructor(
    private readonly cancellations: CancellationsService,
    private readonly billing: BidBillingView,
  ) {}

  @Post(':id/cancel_places')
  @Operation({
    summary: 'Cancel vacant places, or those of people who have not started',
    access: CAPABILITIES.manageBids,
    returns: BidBilling,
    once: true,
  })
  async cancelBidPlaces(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: PlacesCancellation }) input: PlacesCancellation,
  ) {
    await this.cancellations.cancelPlaces(actor, id, input);
    return this.billing.describe(actor, id);
  }
}
