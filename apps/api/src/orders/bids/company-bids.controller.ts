import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidList } from './bid-list';
import { BidsQuery, BidSummary } from './bid.schemas';

@ApiTags('orders')
@Controller('companies')
export class CompanyBidsController {
  constructor(private readonly list: BidList) {}

  @Get(':id/bids')
  @Operation({ summary: "A company's bids", access: STAFF_AND_CLIENT, returns: pageOf(BidSummary) })
  listBidsOfCompany(@CurrentActor() actor: Actor, @Id() id: number, @Query({ schema: BidsQuery }) filters: BidsQuery) {
    return this.list.page(actor, filters, id);
  }
}
