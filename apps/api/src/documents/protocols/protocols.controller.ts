import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Body, Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ProtocolChanges, ProtocolView } from './protocol.schemas';
import { ProtocolsService } from './protocols.service';

@ApiTags('groups')
@Controller('protocols')
export class ProtocolsController {
  constructor(private readonly protocols: ProtocolsService) {}

  @Put('edu_group/:id')
  @Operation({
    summary: "Set the commission, branch and number of a group's next protocol",
    access: CAPABILITIES.issueDocuments,
    returns: ProtocolView,
  })
  prepareGroupProtocol(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ProtocolChanges }) changes: ProtocolChanges,
  ) {
    return this.protocols.prepare(actor, id, changes);
  }
}
