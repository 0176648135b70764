import { CurrentActor, Id, Operation, pageOf, PageQuery, type Actor } from '#platform';
import { CAPABILITIES, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidBillingView } from '../billing/bid-billing';
import { BidBilling } from '../billing/billing.schemas';
import { BalanceList } from './balance-list';
import { BonusAccountsService } from './bonus-accounts.service';
import { BonusSpendingService } from './bonus-spending.service';
import {
  BalancesQuery,
  BalancesView,
  BidBonusesInput,
  BonusEntriesPage,
  ResetAnswer,
  ResetRequest,
  ResetView,
} from './bonus.schemas';

@ApiTags('money')
@Controller()
export class BonusesController {
  constructor(
    private readonly accounts: BonusAccountsService,
    private readonly spending: BonusSpendingService,
    private readonly balances: BalanceList,
    private readonly billing: BidBillingView,
  ) {}

  @Get('balances')
  @Operation({
    summary: "Companies' bonuses and what is left of their tariffs",
    access: STAFF_AND_CLIENT,
    returns: pageOf(BalancesView),
  })
  listBalances(@CurrentActor() actor: Actor, @Query({ schema: BalancesQuery }) filters: BalancesQuery) {
    return this.balances.page(actor, filters);
  }

  @Get('bonuses/transactions/:id')
  @Operation({ summary: "A company's bonus balance and ledger", access: STAFF_AND_CLIENT, returns: BonusEntriesPage })
  listBonusTransactions(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: PageQuery }) paging: PageQuery,
  ) {
    return this.accounts.entries(actor, id, paging);
  }

  @Post('bonuses/request-reset/:id')
  @Operation({
    summary: "Ask to write off some of a company's bonuses",
    access: STAFF_AND_CLIENT,
    returns: ResetView,
    status: 201,
  })
  requestBonusReset(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ResetRequest }) input: ResetRequest,
  ) {
    return this.accounts.requestReset(actor, id, input);
  }

  @Put('bonuses/resets/:id')
  @Operation({ summary: 'Grant or decline a request to write bonuses off', access: CAPABILITIES.zeroBonuses })
  answerBonusReset(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: ResetAnswer }) input: ResetAnswer) {
    return this.accounts.answerReset(actor, id, input.approved);
  }

  @Delete('bonuses/:id')
  @Operation({ summary: "Zero a company's balance with a ledger entry", access: CAPABILITIES.zeroBonuses })
  zeroBonuses(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.accounts.zero(actor, id);
  }

  @Post('bids/:id/spend_bonuses')
  @Operation({
    summary: "Pay a part of a bid with bonuses, or give it the centre's discount",
    access: STAFF_AND_CLIENT,
    returns: BidBilling,
    once: true,
  })
  async spendBonuses(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: BidBonusesInput }) input: BidBonusesInput,
  ) {
    await this.spending.spend(actor, id, input);
    return this.billing.describe(actor, id);
  }

  @Post('bids/:id/refund_bonuses')
  @Operation({
    summary: "Return spent bonuses, or withdraw the centre's discount; the bill grows",
    access: CAPABILITIES.manageBids,
    returns: BidBilling,
    once: true,
  })
  async refundBonuses(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: BidBonusesInput }) input: BidBonusesInput,
  ) {
    await this.spending.refund(actor, id, input);
    return this.billing.describe(actor, id);
  }
}
