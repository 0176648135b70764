import { CoursesModule, PricesModule } from '#catalog';
import { Module } from '@nestjs/common';
import { OffersService } from './offers.service';
import { SiteController } from './site.controller';
import { SiteService } from './site.service';

@Module({
  imports: [CoursesModule, PricesModule],
  controllers: [SiteController],
  providers: [SiteService, OffersService],
})
export class SiteModule {}
