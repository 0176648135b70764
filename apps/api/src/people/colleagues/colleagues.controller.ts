import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ClientView } from '../companies/company.schemas';
import { ColleagueAccess, NewColleague } from './colleague.schemas';
import { ColleaguesService } from './colleagues.service';

@ApiTags('people')
@Controller('companies/:id/colleagues')
export class ColleaguesController {
  constructor(private readonly colleagues: ColleaguesService) {}

  @Post()
  @Operation({
    summary: 'Invite a colleague, limited to some companies or departments',
    access: STAFF_AND_CLIENT,
    returns: ClientView,
    status: 201,
  })
  inviteColleague(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: NewColleague }) input: NewColleague) {
    return this.colleagues.invite(actor, id, input);
  }

  @Put(':userId')
  @Operation({ summary: 'Change what a colleague sees', access: STAFF_AND_CLIENT, returns: ClientView })
  updateColleague(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Id('userId') userId: number,
    @Body({ schema: ColleagueAccess }) access: ColleagueAccess,
  ) {
    return this.colleagues.update(actor, id, userId, access);
  }

  @Delete(':userId')
  @Operation({ summary: "End a colleague's access", access: STAFF_AND_CLIENT })
  revokeColleague(@CurrentActor() actor: Actor, @Id() id: number, @Id('userId') userId: number) {
    return this.colleagues.revoke(actor, id, userId);
  }
}
