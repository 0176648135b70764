import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Controller, Delete, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { LearnersQuery, LearnerView, ValueInUse, ValuesQuery } from './learner.schemas';
import { LearnersService } from './learners.service';

@ApiTags('people')
@Controller('companies/:id')
export class CompanyStaffController {
  constructor(private readonly learners: LearnersService) {}

  @Get('learners_paginated')
  @Operation({ summary: "A company's employees", access: STAFF_AND_CLIENT, returns: pageOf(LearnerView) })
  listCompanyLearners(
    @CurrentActor() actor: Actor,
    @Id() company_id: number,
    @Query({ schema: LearnersQuery }) filters: LearnersQuery,
  ) {
    return this.learners.list(actor, { ...filters, company_id });
  }

  @Get('learners')
  @Operation({
    summary: 'Employees for pickers, with what tells namesakes apart',
    access: STAFF_AND_CLIENT,
    returns: pageOf(LearnerView),
  })
  pickCompanyLearners(
    @CurrentActor() actor: Actor,
    @Id() company_id: number,
    @Query({ schema: LearnersQuery }) filters: LearnersQuery,
  ) {
    return this.learners.list(actor, { ...filters, company_id });
  }

  @Get('learners_positions')
  @Operation({
    summary: "The positions of a company's working employees",
    access: STAFF_AND_CLIENT,
    returns: pageOf(ValueInUse),
  })
  listPositions(@CurrentActor() actor: Actor, @Id() id: number, @Query({ schema: ValuesQuery }) filters: ValuesQuery) {
    return this.learners.valuesInUse(actor, id, 'position', filters);
  }

  @Get('learners_departments')
  @Operation({
    summary: "The departments of a company's working employees",
    access: STAFF_AND_CLIENT,
    returns: pageOf(ValueInUse),
  })
  listDepartments(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: ValuesQuery }) filters: ValuesQuery,
  ) {
    return this.learners.valuesInUse(actor, id, 'department', filters);
  }

  @Get('responsible')
  @Operation({
    summary: 'The employee responsible for training',
    access: STAFF_AND_CLIENT,
    returns: z.object({ responsible: LearnerView.nullable() }),
  })
  async getResponsible(@CurrentActor() actor: Actor, @Id() id: number) {
    return { responsible: await this.learners.responsibleOf(actor, id) };
  }

  @Delete('responsible')
  @Operation({ summary: 'Leave the company with no responsible person', access: STAFF_AND_CLIENT })
  clearResponsible(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.learners.clearResponsible(actor, id);
  }
}
