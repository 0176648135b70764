import { CurrentActor, field, Id, Operation, pageOf, type Actor } from '#platform';
import { CAPABILITIES, STAFF, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { CompaniesService } from './companies.service';
import {
  ClientView,
  CompanyChanges,
  CompanyName,
  CompanyNamesQuery,
  CompanyView,
  NewClient,
  NewCompany,
} from './company.schemas';

const ManagerChoice = z.object({ manager_id: field.id('Менеджер') });

@ApiTags('people')
@Controller()
export class CompaniesController {
  constructor(private readonly companies: CompaniesService) {}

  @Get('companies_names')
  @Operation({ summary: 'Companies for pickers', access: STAFF_AND_CLIENT, returns: pageOf(CompanyName) })
  listCompanyNames(@CurrentActor() actor: Actor, @Query({ schema: CompanyNamesQuery }) filters: CompanyNamesQuery) {
    return this.companies.names(actor, filters);
  }

  @Post('companies')
  @Operation({ summary: 'Add a company', access: CAPABILITIES.createCompany, returns: CompanyView, status: 201 })
  async createCompany(@CurrentActor() actor: Actor, @Body({ schema: NewCompany }) input: NewCompany) {
    const { id } = await this.companies.create(actor, input);
    return this.companies.describe(actor, id);
  }

  @Get('companies/:id')
  @Operation({ summary: 'A company', access: STAFF_AND_CLIENT, returns: CompanyView })
  getCompany(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.companies.describe(actor, id);
  }

  @Put('companies/:id')
  @Operation({ summary: 'Change the given details', access: STAFF_AND_CLIENT, returns: CompanyView })
  async updateCompany(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: CompanyChanges }) changes: CompanyChanges,
  ) {
    await this.companies.update(actor, id, changes);
    return this.companies.describe(actor, id);
  }

  @Put('companies/:id/manager')
  @Operation({ summary: 'Hand the company to a manager', access: CAPABILITIES.setCompanyManager, returns: CompanyView })
  async setCompanyManager(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ManagerChoice }) choice: z.output<typeof ManagerChoice>,
  ) {
    await this.companies.setManager(actor, id, choice.manager_id);
    return this.companies.describe(actor, id);
  }

  @Post('companies/:id/clients')
  @Operation({
    summary: "Open a client's account for the company and e-mail its login",
    access: STAFF,
    returns: ClientView,
    status: 201,
  })
  inviteClient(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: NewClient }) client: NewClient) {
    return this.companies.inviteClient(actor, id, client);
  }
}
