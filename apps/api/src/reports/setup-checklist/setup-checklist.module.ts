import { Module } from '@nestjs/common';
import { SetupChecklist } from './setup-checklist';
import { SetupChecklistController } from './setup-checklist.controller';

@Module({ controllers: [SetupChecklistController], providers: [SetupChecklist] })
export class SetupChecklistModule {}
