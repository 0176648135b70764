import { CurrentActor, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CompanyList, CompanyListQuery, CompanyRow } from './company-list';

@ApiTags('people')
@Controller('companies')
export class CompanyListController {
  constructor(private readonly list: CompanyList) {}

  @Get()
  @Operation({ summary: 'The company list with its counters', access: STAFF_AND_CLIENT, returns: pageOf(CompanyRow) })
  listCompanies(@CurrentActor() actor: Actor, @Query({ schema: CompanyListQuery }) filters: CompanyListQuery) {
    return this.list.page(actor, filters);
  }
}
