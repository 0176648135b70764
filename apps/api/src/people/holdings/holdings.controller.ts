import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { CAPABILITIES, STAFF, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CompaniesService } from '../companies/companies.service';
import { CompanyView, ManagerChoice, NameQuery } from '../companies/company.schemas';
import { HoldingChanges, HoldingName, HoldingView, ToHolding } from './holding.schemas';
import { HoldingsService } from './holdings.service';

@ApiTags('people')
@Controller()
export class HoldingsController {
  constructor(
    private readonly holdings: HoldingsService,
    private readonly companies: CompaniesService,
  ) {}

  @Put('companies/:id/to_holding')
  @Operation({ summary: 'Join the holding `holding_id`, or else found a new one', access: STAFF, returns: CompanyView })
  async moveToHolding(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: ToHolding }) input: ToHolding) {
    if (input.holding_id) await this.holdings.join(actor, id, input.holding_id);
    else await this.holdings.found(actor, id, input.name);
    return this.companies.describe(actor, id);
  }

  @Get('holdings')
  @Operation({ summary: 'Holdings for pickers', access: STAFF, returns: pageOf(HoldingName) })
  listHoldings(@CurrentActor() actor: Actor, @Query({ schema: NameQuery }) filters: NameQuery) {
    return this.holdings.names(actor, filters);
  }

  @Get('holdings/:id')
  @Operation({
    summary: 'A holding with the members that the caller sees',
    access: STAFF_AND_CLIENT,
    returns: HoldingView,
  })
  getHolding(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.holdings.describe(actor, id);
  }

  @Put('holdings/disband/:id')
  @Operation({ summary: 'Members become single companies and keep their data', access: STAFF })
  disbandHolding(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.holdings.disband(actor, id);
  }

  @Put('holdings/:id')
  @Operation({ summary: 'Rename a holding', access: STAFF_AND_CLIENT, returns: HoldingView })
  async updateHolding(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: HoldingChanges }) changes: HoldingChanges,
  ) {
    await this.holdings.rename(actor, id, changes.name);
    return this.holdings.describe(actor, id);
  }

  @Put('holdings/:id/manager')
  @Operation({
    summary: 'Hand every member to a manager',
    access: CAPABILITIES.setCompanyManager,
    returns: HoldingView,
  })
  async setHoldingManager(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ManagerChoice }) choice: ManagerChoice,
  ) {
    await this.holdings.setManager(actor, id, choice.manager_id);
    return this.holdings.describe(actor, id);
  }

  @Delete('holdings/:id/companies/:companyId')
  @Operation({ summary: 'Take one company out of a holding; it keeps its data', access: STAFF })
  leaveHolding(@CurrentActor() actor: Actor, @Id() id: number, @Id('companyId') companyId: number) {
    return this.holdings.leave(actor, id, companyId);
  }

  @Delete('holdings/:id')
  @Operation({ summary: 'Delete a holding with all its members; refused if any of them must stay', access: STAFF })
  deleteHolding(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.holdings.remove(actor, id);
  }
}
