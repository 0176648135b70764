import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Learner } from './learner.entity';
import { LearnerCard, LearnerChanges, LearnersQuery, LearnerView, NewLearner } from './learner.schemas';
import { LearnersService } from './learners.service';

const toCard = (learner: Learner) => ({ ...learner, login: learner.user.login });

@ApiTags('people')
@Controller()
export class LearnersController {
  constructor(private readonly learners: LearnersService) {}

  @Get('companies/:id/learners_paginated')
  @Operation({ summary: "A company's employees", access: STAFF_AND_CLIENT, returns: pageOf(LearnerView) })
  listCompanyLearners(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: LearnersQuery }) filters: LearnersQuery,
  ) {
    return this.learners.ofCompany(actor, id, filters);
  }

  @Post('learners')
  @Operation({
    summary: 'Add an employee, with a generated login',
    access: STAFF_AND_CLIENT,
    returns: LearnerCard,
    status: 201,
  })
  async createLearner(@CurrentActor() actor: Actor, @Body({ schema: NewLearner }) input: NewLearner) {
    return toCard(await this.learners.create(actor, input));
  }

  @Get('learners/:id')
  @Operation({ summary: "An employee's card", access: STAFF_AND_CLIENT, returns: LearnerCard })
  async getLearner(@CurrentActor() actor: Actor, @Id() id: number) {
    return toCard(await this.learners.get(actor, id));
  }

  @Put('learners/:id')
  @Operation({
    summary: 'Change the given details; issued documents keep the old ones',
    access: STAFF_AND_CLIENT,
    returns: LearnerCard,
  })
  async updateLearner(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: LearnerChanges }) changes: LearnerChanges,
  ) {
    return toCard(await this.learners.update(actor, id, changes));
  }
}
