import { IssuedDocumentsModule, ScansModule } from '#documents';
import { StaffListsModule } from '#people';
import { Module } from '@nestjs/common';
import { AdmissionModule } from '../admission/admission.module';
import { BriefingsModule } from '../briefings';
import { EducationsModule } from '../educations/educations.module';
import { DossierContents } from './dossier-contents';
import { InspectionController } from './inspection.controller';
import { InspectionService } from './inspection.service';

@Module({
  imports: [StaffListsModule, IssuedDocumentsModule, ScansModule, AdmissionModule, BriefingsModule, EducationsModule],
  controllers: [InspectionController],
  providers: [InspectionService, DossierContents],
})
export class InspectionModule {}
