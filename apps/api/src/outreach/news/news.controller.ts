import { CurrentActor, Operation, pageOf, type Actor } from '#platform';
import { ADMIN } from '@dopusk/roles';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { NewsInput, NewsQuery, NewsRemoval, NewsView } from './news.schemas';
import { NewsService } from './news.service';

@ApiTags('news')
@Controller('notifications')
export class NewsController {
  constructor(private readonly news: NewsService) {}

  @Get('admin_created')
  @Operation({ summary: 'The news that admins have sent', access: ADMIN, returns: pageOf(NewsView) })
  listNews(@Query({ schema: NewsQuery }) filters: NewsQuery) {
    return this.news.list(filters);
  }

  @Post('create')
  @Operation({ summary: 'Send news to all clients', access: ADMIN, returns: NewsView, status: 201 })
  publishNews(@CurrentActor() actor: Actor, @Body({ schema: NewsInput }) input: NewsInput) {
    return this.news.publish(actor, input);
  }

  @Post('destroy_mass_notification')
  @Operation({ summary: 'Remove the news with this text from every bell', access: ADMIN })
  withdrawNews(@CurrentActor() actor: Actor, @Body({ schema: NewsRemoval }) input: NewsRemoval) {
    return this.news.withdraw(actor, input.notification_message);
  }
}
