import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { OwnFactorService } from './own-factor.service';
import { TwoFactorAdminService } from './two-factor-admin.service';
import { TwoFactorController } from './two-factor.controller';

@Module({
  imports: [AccountsModule],
  controllers: [TwoFactorController],
  providers: [OwnFactorService, TwoFactorAdminService],
})
export class TwoFactorModule {}
