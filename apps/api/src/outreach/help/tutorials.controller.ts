import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { ArticlesService } from './articles.service';
import { ArticleBrief, ArticleChanges, ArticlesQuery, ArticleView, NewArticle, TutorialMove } from './help.schemas';

@ApiTags('help')
@Controller('tutorials')
export class TutorialsController {
  constructor(private readonly articles: ArticlesService) {}

  @Get()
  @Operation({ summary: 'The tutorials that I may read', access: ROLES, returns: pageOf(ArticleBrief) })
  listTutorials(@CurrentActor() actor: Actor, @Query({ schema: ArticlesQuery }) filters: ArticlesQuery) {
    return this.articles.list(actor, 'tutorial', filters);
  }

  @Get(':id')
  @Operation({ summary: 'A tutorial', access: ROLES, returns: ArticleView })
  getTutorial(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.articles.describe(actor, 'tutorial', id);
  }

  @Post()
  @Operation({ summary: 'Add a tutorial, by default for every role', access: ADMIN, returns: ArticleView, status: 201 })
  createTutorial(@CurrentActor() actor: Actor, @Body({ schema: NewArticle }) input: NewArticle) {
    return this.articles.create(actor, 'tutorial', input);
  }

  @Put('ordering')
  @Operation({ summary: 'Move a tutorial', access: ADMIN })
  moveTutorial(@Body({ schema: TutorialMove }) move: z.output<typeof TutorialMove>) {
    return this.articles.move('tutorial', move.tutorial_id, move.next_tutorial_id);
  }

  @Put(':id')
  @Operation({ summary: 'Change the given fields of a tutorial', access: ADMIN, returns: ArticleView })
  updateTutorial(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: ArticleChanges }) changes: ArticleChanges,
  ) {
    return this.articles.update(actor, 'tutorial', id, changes);
  }

  @Delete(':id')
  @Operation({ summary: 'Delete a tutorial', access: ADMIN })
  deleteTutorial(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.articles.remove(actor, 'tutorial', id);
  }
}
