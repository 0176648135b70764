import { Scope } from '#people';
import {
  CurrentActor,
  Database,
  found,
  Id,
  Operation,
  pageFrom,
  pageOf,
  pageQuery,
  view,
  type Actor,
  type PageQuery,
} from '#platform';
import { MAX_PAGE_SIZE, STAFF } from '@dopusk/roles';
import { deviceName } from '@dopusk/ru';
import { Controller, Get, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { factsOf } from '../attempts/attempt-result';
import { Attempt } from '../attempts/attempt.entity';
import { Enrollment } from '../enrollments/enrollment.entity';

const AttemptProof = z
  .object({
    id: z.int(),
    number: z.int(),
    started_at: view.instant,
    deadline_at: view.instant,
    finished_at: view.instant.nullable(),
    timed_out: z.boolean(),
    late_count: z.int(),
    passed: z.boolean().nullable(),
    score: view.maybeInt,
    right_count: view.maybeInt,
    question_count: z.int(),
    confirmed_name: view.maybeText.describe('Null if the attempt began with no confirmation of identity'),
    in_class: z.boolean().describe('Signed in by a class code, not a password'),
    devices: z.array(
      z.object({ name: z.string(), ip: view.maybeText, user_agent: view.maybeText, seen_at: z.iso.datetime() }),
    ),
  })
  .meta({ id: 'AttemptProof' });

function proofOf(attempt: Attempt) {
  const first = { ip: attempt.ip, user_agent: attempt.user_agent, seen_at: attempt.created_at.toISOString() };
  const devices = [first, ...attempt.other_devices].map((seen) => ({ ...seen, name: deviceName(seen.user_agent) }));
  return { ...factsOf(attempt), devices };
}

@ApiTags('groups')
@Controller()
export class ProofController {
  constructor(
    private readonly db: Database,
    private readonly scope: Scope,
  ) {}

  @Get('edu-groups/:id/learners/:learnerId/attempts')
  @Operation({
    summary: "Who sat each attempt, when and from where: the centre's proof under п. 95 of Decree 2464",
    access: STAFF,
    returns: pageOf(AttemptProof),
  })
  async listLearnerAttempts(
    @CurrentActor() actor: Actor,
    @Id() edu_group_id: number,
    @Id('learnerId') learner_id: number,
    @Query({ schema: pageQuery(MAX_PAGE_SIZE) }) paging: PageQuery,
  ) {
    const query = this.scope.query(actor, Enrollment, 'enrollment').andWhere({ edu_group_id, learner_id });
    const { id } = found(await query.getOne(), 'В группе нет такого слушателя.');
    const attempts = await this.db.repo(Attempt).find({ where: { enrollment_id: id }, order: { number: 'ASC' } });
    return pageFrom(attempts.map(proofOf), paging);
  }
}
