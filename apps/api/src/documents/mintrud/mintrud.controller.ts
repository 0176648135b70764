import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES } from '@dopusk/roles';
import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MintrudService, XML } from './mintrud.service';

@ApiTags('documents')
@Controller()
export class MintrudController {
  constructor(private readonly mintrud: MintrudService) {}

  @Get('edu-groups/:id/mintrud_educated_person')
  @Operation({
    summary: "The group's results as a file for Mintrud's registry, with the centre as trainer",
    access: CAPABILITIES.mintrudExport,
    returns: XML,
  })
  downloadMintrudXml(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.mintrud.exportGroup(actor, id);
  }
}
