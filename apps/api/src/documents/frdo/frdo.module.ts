import { CalendarModule } from '#learning';
import { Module } from '@nestjs/common';
import { RegistriesModule } from '../registries/registries.module';
import { FrdoDetails } from './frdo-details.service';
import { FrdoDocuments } from './frdo-documents.service';
import { FrdoTasks } from './frdo-tasks';
import { FrdoWorkbooks } from './frdo-workbooks.service';
import { FrdoController } from './frdo.controller';

@Module({
  imports: [CalendarModule, RegistriesModule],
  controllers: [FrdoController],
  providers: [FrdoTasks, FrdoDetails, FrdoDocuments, FrdoWorkbooks],
  exports: [FrdoDocuments],
})
export class FrdoModule {}
