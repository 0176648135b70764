import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { CAPABILITIES, STAFF } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Handover } from './handover';
import { ManagerList } from './manager-list';
import { CompaniesToMove, ManagerChanges, ManagersQuery, ManagerView, NewManager } from './manager.schemas';
import { ManagersService } from './managers.service';

const ManagerPage = pageOf(ManagerView).meta({ id: 'ManagerPage' });

@ApiTags('people')
@Controller('managers')
export class ManagersController {
  constructor(
    private readonly managers: ManagersService,
    private readonly list: ManagerList,
    private readonly handover: Handover,
  ) {}

  @Get()
  @Operation({ summary: 'The staff whom the caller sees', access: STAFF, returns: ManagerPage })
  listManagers(@CurrentActor() actor: Actor, @Query({ schema: ManagersQuery }) filters: ManagersQuery) {
    return this.list.page(actor, filters);
  }

  @Get('by_mentor')
  @Operation({
    summary: 'The team of `mentor_id`, or else all who are in a team that the caller sees',
    access: CAPABILITIES.seeManager,
    returns: ManagerPage,
  })
  listTeam(@CurrentActor() actor: Actor, @Query({ schema: ManagersQuery }) filters: ManagersQuery) {
    return this.list.page(actor, filters, { inTeams: true });
  }

  @Post()
  @Operation({
    summary: 'Take on a member of staff and e-mail their login',
    access: CAPABILITIES.editManager,
    returns: ManagerView,
    status: 201,
  })
  async createManager(@CurrentActor() actor: Actor, @Body({ schema: NewManager }) input: NewManager) {
    return this.list.one(actor, (await this.managers.create(actor, input)).id);
  }

  @Get(':id')
  @Operation({ summary: 'A member of staff', access: STAFF, returns: ManagerView })
  getManager(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.list.one(actor, id);
  }

  @Put(':id')
  @Operation({ summary: 'Change a profile; a manager may change only their own', access: STAFF, returns: ManagerView })
  async updateManager(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ManagerChanges }) changes: ManagerChanges,
  ) {
    await this.managers.update(actor, id, changes);
    return this.list.one(actor, id);
  }

  @Put(':id/companies')
  @Operation({
    summary: "Hand some or all of a manager's companies to another",
    access: CAPABILITIES.setCompanyManager,
    returns: z.object({ moved: z.int() }),
  })
  moveCompanies(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: CompaniesToMove }) input: CompaniesToMove,
  ) {
    return this.handover.move(actor, id, input);
  }
}
