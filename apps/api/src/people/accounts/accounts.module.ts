import { Module } from '@nestjs/common';
import { PassportModule } from '@nestjs/passport';
import { AccountsController } from './accounts.controller';
import { AccountsService } from './accounts.service';
import { CurrentUserService } from './current-user.service';
import { PasswordStrategy, SessionSerializer } from './passport';
import { Passwords } from './passwords';

@Module({
  imports: [PassportModule.register({ session: true })],
  controllers: [AccountsController],
  providers: [AccountsService, CurrentUserService, Passwords, PasswordStrategy, SessionSerializer],
  exports: [AccountsService],
})
export class AccountsModule {}
