import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { COUNTRIES } from './countries';
import type { Learner } from './learner.entity';
import {
  AllLearnersQuery,
  LearnerCard,
  LearnerChanges,
  LearnerView,
  ManyLearnerChanges,
  NewLearner,
} from './learner.schemas';
import { LearnersService } from './learners.service';

const Country = z.object({ code: z.string(), name: z.string() }).meta({ id: 'Country' });

const toCard = (learner: Learner) => ({ ...learner, login: learner.user.login });

@ApiTags('people')
@Controller()
export class LearnersController {
  constructor(private readonly learners: LearnersService) {}

  @Get('countries')
  @Operation({
    summary: 'Countries of citizenship with their ОКСМ codes',
    access: STAFF_AND_CLIENT,
    returns: z.array(Country),
  })
  getCountries() {
    return Promise.resolve(COUNTRIES);
  }

  @Get('learners')
  @Operation({
    summary: 'Employees of every company that the caller sees',
    access: STAFF_AND_CLIENT,
    returns: pageOf(LearnerView),
  })
  listLearners(@CurrentActor() actor: Actor, @Query({ schema: AllLearnersQuery }) filters: AllLearnersQuery) {
    return this.learners.list(actor, filters);
  }

  @Put('learners')
  @Operation({
    summary: 'Change several employees, all or none',
    access: STAFF_AND_CLIENT,
    returns: z.object({ items: z.array(LearnerView) }),
  })
  async updateLearners(@CurrentActor() actor: Actor, @Body({ schema: ManyLearnerChanges }) input: ManyLearnerChanges) {
    return { items: await this.learners.updateMany(actor, input) };
  }

  @Put('learners/update_responsible/:id')
  @Operation({
    summary: "Make the employee their company's person responsible for training",
    access: STAFF_AND_CLIENT,
    returns: LearnerCard,
  })
  async makeResponsible(@CurrentActor() actor: Actor, @Id() id: number) {
    return toCard(await this.learners.makeResponsible(actor, id));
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
