import { AccountsModule } from '#people';
import { Module } from '@nestjs/common';
import { IssuingModule } from '../issuing/issuing.module';
import { BlanksService } from './blanks.service';
import { DocumentOwners } from './document-owners';
import { RegisterController } from './register.controller';
import { RegisterService } from './register.service';

@Module({
  imports: [IssuingModule, AccountsModule],
  controllers: [RegisterController],
  providers: [RegisterService, BlanksService, DocumentOwners],
  exports: [RegisterService],
})
export class RegisterModule {}
