import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CommissionInput, CommissionsQuery, CommissionView } from './commission.schemas';
import { CommissionsService } from './commissions.service';

@ApiTags('groups')
@Controller('commissions')
export class CommissionsController {
  constructor(private readonly commissions: CommissionsService) {}

  @Get()
  @Operation({ summary: "The centre's commissions", access: ADMIN, returns: pageOf(CommissionView) })
  listCommissions(@Query({ schema: CommissionsQuery }) filters: CommissionsQuery) {
    return this.commissions.list(filters);
  }

  @Get(':id')
  @Operation({ summary: 'A commission with its members', access: ADMIN, returns: CommissionView })
  getCommission(@Id() id: number) {
    return this.commissions.get(id);
  }

  @Post()
  @Operation({ summary: 'Add a commission', access: ADMIN, returns: CommissionView, status: 201 })
  createCommission(@CurrentActor() actor: Actor, @Body({ schema: CommissionInput }) input: CommissionInput) {
    return this.commissions.create(actor, input);
  }

  @Put(':id')
  @Operation({ summary: 'Change a commission and replace its members', access: ADMIN, returns: CommissionView })
  updateCommission(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: CommissionInput }) input: CommissionInput,
  ) {
    return this.commissions.update(actor, id, input);
  }

  @Delete(':id')
  @Operation({ summary: 'Remove a commission that no protocol names', access: ADMIN })
  deleteCommission(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.commissions.remove(actor, id);
  }
}
