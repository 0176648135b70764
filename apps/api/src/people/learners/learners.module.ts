import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { LearnersController } from './learners.controller';
import { LearnersService } from './learners.service';

@Module({
  imports: [AccountsModule],
  controllers: [LearnersController],
  providers: [LearnersService],
  exports: [LearnersService],
})
export class LearnersModule {}
