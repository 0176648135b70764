import { FrdoModule, RegistriesModule } from '#documents';
import { Module } from '@nestjs/common';
import { RegistryStanding } from './registry-standing';
import { SystemStatus } from './system-status';
import { SystemStatusController } from './system-status.controller';

@Module({
  imports: [FrdoModule, RegistriesModule],
  controllers: [SystemStatusController],
  providers: [RegistryStanding, SystemStatus],
})
export class SystemStatusModule {}
