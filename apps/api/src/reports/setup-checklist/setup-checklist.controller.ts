import { CurrentActor, Operation, type Actor } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SetupChecklist } from './setup-checklist';
import { SetupChecklistView } from './setup-checklist.schemas';

@ApiTags('monitoring')
@Controller('setup-checklist')
export class SetupChecklistController {
  constructor(private readonly checklist: SetupChecklist) {}

  @Get()
  @Operation({ summary: 'What a new centre has yet to set up', access: ADMIN, returns: SetupChecklistView })
  getSetupChecklist() {
    return this.checklist.read();
  }

  @Post('dismiss')
  @Operation({ summary: "Take the checklist off every admin's start page", access: ADMIN })
  dismissSetupChecklist(@CurrentActor() actor: Actor) {
    return this.checklist.dismiss(actor);
  }
}
