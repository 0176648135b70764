import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LearnersModule } from '../learners/learners.module';
import { StaffListsController } from './staff-lists.controller';
import { StaffListsService } from './staff-lists.service';

@Module({
  imports: [AccountsModule, LearnersModule],
  controllers: [StaffListsController],
  providers: [StaffListsService],
})
export class StaffListsModule {}
