import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { CAPABILITIES, STAFF, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Scope } from '../scope/scope';
import { CompaniesService } from './companies.service';
import { CompanyRemoval } from './company-removal';
import { CompanyTags } from './company-tags';
import { Company } from './company.entity';
import {
  ClientView,
  CompanyChanges,
  CompanyName,
  CompanyNamesQuery,
  CompanyTag,
  CompanyView,
  ManagerChoice,
  MintrudKey,
  NameQuery,
  NewClient,
  NewCompany,
} from './company.schemas';

@ApiTags('people')
@Controller()
export class CompaniesController {
  constructor(
    private readonly companies: CompaniesService,
    private readonly removal: CompanyRemoval,
    private readonly tags: CompanyTags,
    private readonly scope: Scope,
  ) {}

  @Get('company_tags')
  @Operation({ summary: 'The tags in use, the most used first', access: STAFF, returns: pageOf(CompanyTag) })
  listCompanyTags(@CurrentActor() actor: Actor, @Query({ schema: NameQuery }) filters: NameQuery) {
    return this.tags.page(actor, filters);
  }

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

  @Delete('companies/:id')
  @Operation({ summary: 'Delete a company; refused while it has paid bids or documents', access: STAFF })
  deleteCompany(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.removal.remove(actor, id);
  }

  @Get('companies/:id/name')
  @Operation({ summary: "A company's name", access: STAFF_AND_CLIENT, returns: CompanyName })
  getCompanyName(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.scope.get(actor, Company, id);
  }

  @Put('companies/:id/mintrud_api_key')
  @Operation({ summary: 'Store the key encrypted; no call gives it back', access: STAFF_AND_CLIENT })
  setMintrudKey(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: MintrudKey }) input: MintrudKey) {
    return this.companies.setMintrudKey(actor, id, input.mintrud_api_key);
  }

  @Put('companies/:id/manager')
  @Operation({ summary: 'Hand the company to a manager', access: CAPABILITIES.setCompanyManager, returns: CompanyView })
  async setCompanyManager(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ManagerChoice }) choice: ManagerChoice,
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
