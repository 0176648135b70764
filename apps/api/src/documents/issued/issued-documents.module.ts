import { AttemptsModule, EduGroupsModule } from '#learning';
import { Module } from '@nestjs/common';
import { CommissionsModule } from '../commissions/commissions.module';
import { ProtocolsModule } from '../protocols/protocols.module';
import { DocumentFiles } from './document-files';
import { IssuedDocumentsController } from './issued-documents.controller';
import { IssuedDocumentsService } from './issued-documents.service';
import { IssuingService } from './issuing.service';

@Module({
  imports: [AttemptsModule, EduGroupsModule, CommissionsModule, ProtocolsModule],
  controllers: [IssuedDocumentsController],
  providers: [IssuedDocumentsService, IssuingService, DocumentFiles],
})
export class IssuedDocumentsModule {}
