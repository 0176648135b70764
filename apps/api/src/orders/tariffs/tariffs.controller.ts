import { CurrentActor, Id, Operation, pageOf, PageQuery, type Actor } from '#platform';
import { CAPABILITIES, STAFF, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BidBillingView } from '../billing/bid-billing';
import { BidBilling } from '../billing/billing.schemas';
import { TariffDraws } from './tariff-draws';
import { TariffList } from './tariff-list';
import {
  NewTariff,
  TariffApproval,
  TariffCancellation,
  TariffDraw,
  TariffEntriesPage,
  TariffRefusal,
  TariffRequest,
  TariffsQuery,
  TariffView,
  type TariffCounts,
} from './tariff.schemas';
import { TariffsService } from './tariffs.service';

@ApiTags('money')
@Controller()
export class TariffsController {
  constructor(
    private readonly tariffs: TariffsService,
    private readonly list: TariffList,
    private readonly draws: TariffDraws,
    private readonly billing: BidBillingView,
  ) {}

  @Get('tariffs')
  @Operation({ summary: 'Tariffs and requests for them', access: STAFF_AND_CLIENT, returns: pageOf(TariffView) })
  listTariffs(@CurrentActor() actor: Actor, @Query({ schema: TariffsQuery }) filters: TariffsQuery) {
    return this.list.page(actor, filters);
  }

  @Post('tariffs/request')
  @Operation({
    summary: 'Ask for a prepaid package of documents',
    access: CAPABILITIES.submitTariff,
    returns: TariffView,
    status: 201,
  })
  async requestTariff(@CurrentActor() actor: Actor, @Body({ schema: TariffRequest }) input: TariffRequest) {
    return this.list.describe(actor, (await this.tariffs.request(actor, input)).id);
  }

  @Post('tariffs')
  @Operation({ summary: 'Invoice a package with no request', access: STAFF, returns: TariffView, status: 201 })
  async createTariff(@CurrentActor() actor: Actor, @Body({ schema: NewTariff }) input: NewTariff) {
    return this.list.describe(actor, (await this.tariffs.sell(actor, input)).id);
  }

  @Post('tariffs/:id/approve')
  @Operation({ summary: 'Price a request and invoice it', access: STAFF, returns: TariffView })
  async approveTariff(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: TariffApproval }) input: TariffApproval,
  ) {
    await this.tariffs.approve(actor, id, input);
    return this.list.describe(actor, id);
  }

  @Post('tariffs/:id/decline')
  @Operation({ summary: 'Decline or withdraw a request', access: STAFF_AND_CLIENT, returns: TariffView })
  async declineTariff(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: TariffRefusal }) input: TariffRefusal,
  ) {
    await this.tariffs.decline(actor, id, input.reason);
    return this.list.describe(actor, id);
  }

  @Post('tariffs/:id/cancel_places')
  @Operation({ summary: 'Take unused places out of a package', access: STAFF, returns: TariffView, once: true })
  async cancelTariffPlaces(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: TariffCancellation }) input: TariffCounts,
  ) {
    await this.tariffs.cancelPlaces(actor, id, input);
    return this.list.describe(actor, id);
  }

  @Get('tariffs/transactions/:id')
  @Operation({
    summary: "What is left of a company's tariffs, and its ledger",
    access: STAFF_AND_CLIENT,
    returns: TariffEntriesPage,
  })
  listTariffTransactions(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: PageQuery }) paging: PageQuery,
  ) {
    return this.list.entries(actor, id, paging);
  }

  @Put('bids/:id/tariff')
  @Operation({
    summary: "Cover an unpaid bid's courses from its payer's tariff",
    access: STAFF_AND_CLIENT,
    returns: BidBilling,
  })
  async drawOnTariff(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: TariffDraw }) input: TariffDraw) {
    await this.draws.drawAfterCheckout(actor, id, input.course_ids);
    return this.billing.describe(actor, id);
  }
}
