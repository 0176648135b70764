import { LearnersQuery, LearnerView } from '#people';
import { CurrentActor, Id, Operation, pageFrom, pageOf, pageQuery, type Actor, type PageQuery } from '#platform';
import { MAX_PAGE_SIZE, STAFF_AND_CLIENT } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { BasketLineView, LearnerIds } from './basket.schemas';
import { BasketService } from './basket.service';

@ApiTags('orders')
@Controller()
export class BasketController {
  constructor(private readonly basket: BasketService) {}

  @Get('companiescourses/bids/:id')
  @Operation({ summary: "A bid's course lines", access: STAFF_AND_CLIENT, returns: pageOf(BasketLineView) })
  async listBidCourses(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Query({ schema: pageQuery(MAX_PAGE_SIZE) }) paging: PageQuery,
  ) {
    return pageFrom(await this.basket.listLines(actor, id), paging);
  }

  @Post('companiescourses/bids/:bid/courses/:course')
  @Operation({ summary: "Put a course in a draft's basket", access: STAFF_AND_CLIENT })
  addBidCourse(@CurrentActor() actor: Actor, @Id('bid') bidId: number, @Id('course') courseId: number) {
    return this.basket.addCourse(actor, bidId, courseId);
  }

  @Delete('companiescourses/bids/:bid/courses/:course')
  @Operation({ summary: "Take a course out of a draft's basket", access: STAFF_AND_CLIENT })
  removeBidCourse(@CurrentActor() actor: Actor, @Id('bid') bidId: number, @Id('course') courseId: number) {
    return this.basket.removeCourse(actor, bidId, courseId);
  }

  @Get('courses/:id/bids/:bidId/learners')
  @Operation({ summary: 'Who is to take a course of a bid', access: STAFF_AND_CLIENT, returns: pageOf(LearnerView) })
  listBidLearners(
    @CurrentActor() actor: Actor,
    @Id() courseId: number,
    @Id('bidId') bidId: number,
    @Query({ schema: LearnersQuery }) filters: LearnersQuery,
  ) {
    return this.basket.listLearners(actor, bidId, courseId, filters);
  }

  @Post('courses/:id/bids/:bidId/learners')
  @Operation({ summary: 'Give employees places on a course of a draft', access: STAFF_AND_CLIENT })
  addBidLearners(
    @CurrentActor() actor: Actor,
    @Id() courseId: number,
    @Id('bidId') bidId: number,
    @Body({ schema: LearnerIds }) input: LearnerIds,
  ) {
    return this.basket.addLearners(actor, bidId, courseId, input.learner_ids);
  }

  @Delete('courses/:id/bids/:bidId/learners/:learnerId')
  @Operation({ summary: "Take away an employee's place in a draft", access: STAFF_AND_CLIENT })
  removeBidLearner(
    @CurrentActor() actor: Actor,
    @Id() courseId: number,
    @Id('bidId') bidId: number,
    @Id('learnerId') learnerId: number,
  ) {
    return this.basket.removeLearner(actor, bidId, courseId, learnerId);
  }
}
