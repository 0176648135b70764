import { CoursesModule } from '#catalog';
import { Module } from '@nestjs/common';
import { AttemptsModule } from '../attempts/attempts.module';
import { EnrollmentsController } from './enrollments.controller';
import { EnrollmentsService } from './enrollments.service';

@Module({
  imports: [CoursesModule, AttemptsModule],
  controllers: [EnrollmentsController],
  providers: [EnrollmentsService],
})
export class EnrollmentsModule {}
