import { ADMIN } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CurrentActor, type Actor } from '../access/actor';
import { Operation } from '../access/operation';
import { pageOf, PageQuery } from '../database/paging';
import { Id } from '../http/params';
import { BranchesService } from './branches.service';
import { BranchInput, BranchView } from './settings.schemas';

@ApiTags('platform')
@Controller('branches')
export class BranchesController {
  constructor(private readonly branches: BranchesService) {}

  @Get()
  @Operation({ summary: "The centre's branches", access: ADMIN, returns: pageOf(BranchView) })
  listBranches(@Query({ schema: PageQuery }) paging: PageQuery) {
    return this.branches.list(paging);
  }

  @Post()
  @Operation({ summary: 'Add a branch', access: ADMIN, returns: BranchView, status: 201 })
  createBranch(@CurrentActor() actor: Actor, @Body({ schema: BranchInput }) input: BranchInput) {
    return this.branches.create(actor, input);
  }

  @Put(':id')
  @Operation({ summary: 'Change a branch', access: ADMIN, returns: BranchView })
  updateBranch(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: BranchInput }) input: BranchInput) {
    return this.branches.update(actor, id, input);
  }

  @Delete(':id')
  @Operation({ summary: 'Remove a branch that no protocol names', access: ADMIN })
  deleteBranch(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.branches.remove(actor, id);
  }
}
