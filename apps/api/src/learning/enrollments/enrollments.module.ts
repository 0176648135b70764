import { Module } from '@nestjs/common';
import { AttemptsModule } from '../attempts/attempts.module';
import { ReviewsModule } from '../reviews/reviews.module';
import { CourseMaterials } from './course-materials';
import { EnrollmentsController } from './enrollments.controller';
import { EnrollmentsService } from './enrollments.service';

@Module({
  imports: [AttemptsModule, ReviewsModule],
  controllers: [EnrollmentsController],
  providers: [EnrollmentsService, CourseMaterials],
  exports: [CourseMaterials],
})
export class EnrollmentsModule {}
