import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { Handover } from './handover';
import { ManagerList } from './manager-list';
import { ManagersController } from './managers.controller';
import { ManagersService } from './managers.service';

@Module({
  imports: [AccountsModule],
  controllers: [ManagersController],
  providers: [ManagersService, ManagerList, Handover],
  exports: [ManagersService],
})
export class ManagersModule {}
