import { CurrentActor, Operation, pageOf, type Actor } from '#platform';
import { STAFF, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CompanyList } from './company-list';
import { CompanyListQuery, CompanyRow } from './company-list.schemas';

const CompanyPage = pageOf(CompanyRow).meta({ id: 'CompanyPage' });

const IN_A_TEAM = `(manager.parent_id IS NOT NULL OR 'mentor' = ANY(account.roles))`;

@ApiTags('people')
@Controller('companies')
export class CompanyListController {
  constructor(private readonly list: CompanyList) {}

  @Get()
  @Operation({ summary: 'The company list with its counters', access: STAFF_AND_CLIENT, returns: CompanyPage })
  listCompanies(@CurrentActor() actor: Actor, @Query({ schema: CompanyListQuery }) filters: CompanyListQuery) {
    return this.list.page(actor, filters);
  }

  @Get('by_mentor')
  @Operation({
    summary: 'The companies of the team of `mentor_id`, or else of any team that the caller sees',
    access: STAFF,
    returns: CompanyPage,
  })
  listTeamCompanies(@CurrentActor() actor: Actor, @Query({ schema: CompanyListQuery }) filters: CompanyListQuery) {
    return this.list.page(actor, filters, IN_A_TEAM);
  }

  @Get('by_only_company')
  @Operation({ summary: 'The companies that are in no holding', access: STAFF_AND_CLIENT, returns: CompanyPage })
  listSingleCompanies(@CurrentActor() actor: Actor, @Query({ schema: CompanyListQuery }) filters: CompanyListQuery) {
    return this.list.page(actor, filters, 'company.holding_id IS NULL');
  }
}
