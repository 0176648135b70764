import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { PhoneActivationController } from './phone-activation.controller';
import { PhoneActivationService } from './phone-activation.service';

@Module({ imports: [AccountsModule], controllers: [PhoneActivationController], providers: [PhoneActivationService] })
export class PhoneActivationModule {}
