import { Module } from '@nestjs/common';
import { AttemptsController } from './attempts.controller';
import { AttemptsService } from './attempts.service';
import { ResultsService } from './results.service';

@Module({
  controllers: [AttemptsController],
  providers: [AttemptsService, ResultsService],
  exports: [AttemptsService, ResultsService],
})
export class AttemptsModule {}
