import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { ArticlesService } from './articles.service';
import { ArticleChanges, ArticlesQuery, ArticleView, FaqMove, NewArticle } from './help.schemas';

@ApiTags('help')
@Controller('faq_article')
export class FaqController {
  constructor(private readonly articles: ArticlesService) {}

  @Get()
  @Operation({ summary: 'The questions that I may read, with answers', access: ROLES, returns: pageOf(ArticleView) })
  listFaq(@CurrentActor() actor: Actor, @Query({ schema: ArticlesQuery }) filters: ArticlesQuery) {
    return this.articles.list(actor, 'faq', filters);
  }

  @Get(':id')
  @Operation({ summary: 'A question with its answer', access: ROLES, returns: ArticleView })
  getFaq(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.articles.describe(actor, 'faq', id);
  }

  @Post()
  @Operation({ summary: 'Add a question, by default for every role', access: ADMIN, returns: ArticleView, status: 201 })
  createFaq(@CurrentActor() actor: Actor, @Body({ schema: NewArticle }) input: NewArticle) {
    return this.articles.create(actor, 'faq', input);
  }

  @Put('ordering')
  @Operation({ summary: 'Move a question', access: ADMIN })
  moveFaq(@Body({ schema: FaqMove }) move: z.output<typeof FaqMove>) {
    return this.articles.move('faq', move.faq_article_id, move.next_faq_article_id);
  }

  @Put(':id')
  @Operation({ summary: 'Change the given fields of a question', access: ADMIN, returns: ArticleView })
  updateFaq(@CurrentActor() actor: Actor, @Id() id: number, @Body({ schema: ArticleChanges }) changes: ArticleChanges) {
    return this.articles.update(actor, 'faq', id, changes);
  }

  @Delete(':id')
  @Operation({ summary: 'Delete a question', access: ADMIN })
  deleteFaq(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.articles.remove(actor, 'faq', id);
  }
}
