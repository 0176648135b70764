import { Module } from '@nestjs/common';
import { AdmissionModule } from '../admission/admission.module';
import { RequirementReader } from './requirement-reader';
import { RequirementsController } from './requirements.controller';
import { RequirementsService } from './requirements.service';

@Module({
  imports: [AdmissionModule],
  controllers: [RequirementsController],
  providers: [RequirementReader, RequirementsService],
  exports: [RequirementReader],
})
export class RequirementsModule {}
