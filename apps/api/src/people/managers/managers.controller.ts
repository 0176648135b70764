import { CurrentActor, Id, Operation, type Actor } from '#platform';
import { CAPABILITIES, STAFF } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Manager } from './manager.entity';
import { ManagerChanges, ManagerView, NewManager } from './manager.schemas';
import { ManagersService } from './managers.service';

const toView = (manager: Manager) => ({ ...manager.user, ...manager });

@ApiTags('people')
@Controller('managers')
export class ManagersController {
  constructor(private readonly managers: ManagersService) {}

  @Post()
  @Operation({
    summary: 'Take on a member of staff and e-mail their login',
    access: CAPABILITIES.editManager,
    returns: ManagerView,
    status: 201,
  })
  async createManager(@CurrentActor() actor: Actor, @Body({ schema: NewManager }) input: NewManager) {
    return toView(await this.managers.create(actor, input));
  }

  @Get(':id')
  @Operation({ summary: 'A member of staff', access: STAFF, returns: ManagerView })
  async getManager(@CurrentActor() actor: Actor, @Id() id: number) {
    return toView(await this.managers.get(actor, id));
  }

  @Put(':id')
  @Operation({ summary: 'Change a profile; a manager may change only their own', access: STAFF, returns: ManagerView })
  async updateManager(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ManagerChanges }) changes: ManagerChanges,
  ) {
    return toView(await this.managers.update(actor, id, changes));
  }
}
