import { Operation } from '#platform';
import { Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { LinkQuery, LinkSubscription } from './email-choice.schemas';
import { Unsubscribing } from './unsubscribing';

const Link = () => Query({ schema: LinkQuery });
const BY_LINK = { access: 'public', returns: LinkSubscription } as const;

@ApiTags('channels')
@Controller('unsubscribe')
export class UnsubscribeController {
  constructor(private readonly unsubscribing: Unsubscribing) {}

  @Get()
  @Operation({ summary: "Whether the reader of a letter's link takes optional letters", ...BY_LINK })
  getLinkSubscription(@Link() { token }: LinkQuery) {
    return this.unsubscribing.get(token);
  }

  @Post()
  @Operation({ summary: "Stop optional letters by a letter's link", ...BY_LINK })
  unsubscribeByLink(@Link() { token }: LinkQuery) {
    return this.unsubscribing.set(token, false);
  }

  @Delete()
  @Operation({ summary: 'Take them again', ...BY_LINK })
  resubscribeByLink(@Link() { token }: LinkQuery) {
    return this.unsubscribing.set(token, true);
  }
}
