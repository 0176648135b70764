import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { STUDENTS } from '@dopusk/roles';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { EnrollmentsQuery, EnrollmentSummary, EnrollmentView, MaterialView } from './enrollment.schemas';
import { EnrollmentsService } from './enrollments.service';

@ApiTags('study')
@Controller('edu-groups')
export class EnrollmentsController {
  constructor(private readonly enrollments: EnrollmentsService) {}

  @Get('current-user/enrollments')
  @Operation({ summary: 'My courses, unfinished ones first', access: STUDENTS, returns: pageOf(EnrollmentSummary) })
  listMyEnrollments(@CurrentActor() actor: Actor, @Query({ schema: EnrollmentsQuery }) filters: EnrollmentsQuery) {
    return this.enrollments.list(actor, filters);
  }

  @Get(':id/current-user/enrollment')
  @Operation({ summary: 'My progress, results and open attempt in a group', access: STUDENTS, returns: EnrollmentView })
  getMyEnrollment(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.enrollments.describe(actor, id);
  }

  @Get(':id/current-user/enrollment/materials/:materialId')
  @Operation({ summary: 'A material of my course', access: STUDENTS, returns: MaterialView })
  getMyMaterial(@CurrentActor() actor: Actor, @Id() id: number, @Id('materialId') materialId: number) {
    return this.enrollments.material(actor, id, materialId);
  }

  @Post(':id/current-user/enrollment/materials/:materialId/read')
  @Operation({ summary: 'Mark a material as read', access: STUDENTS })
  markMaterialRead(@CurrentActor() actor: Actor, @Id() id: number, @Id('materialId') materialId: number) {
    return this.enrollments.markRead(actor, id, materialId);
  }
}
