import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { ClassCodesService } from './class-codes.service';
import { ClassModeController } from './class-mode.controller';
import { ClassSignInService } from './class-sign-in.service';

@Module({
  imports: [AccountsModule],
  controllers: [ClassModeController],
  providers: [ClassCodesService, ClassSignInService],
})
export class ClassModeModule {}
