import { CoursesModule } from '#catalog';
import { Crowd } from '#platform';
import { Module } from '@nestjs/common';
import { EduGroupsModule } from '../edu-groups/edu-groups.module';
import { AttemptAnswers } from './attempt-answers';
import { AttemptsController } from './attempts.controller';
import { AttemptsService } from './attempts.service';
import { Completion } from './completion';
import { Examinees } from './examinees';
import { QuestionBank } from './question-bank';
import { ResultsService } from './results.service';

const SERVICES = [AttemptsService, Completion, QuestionBank, ResultsService];

@Module({
  imports: [CoursesModule, EduGroupsModule],
  controllers: [AttemptsController],
  providers: [...SERVICES, AttemptAnswers, { provide: Crowd, useClass: Examinees }],
  exports: SERVICES,
})
export class AttemptsModule {}
