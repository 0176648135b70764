import { CurrentActor, Id, Operation, pageOf, type Actor } from '#platform';
import { ADMIN, ROLES } from '@dopusk/roles';
import { Body, Controller, Delete, Get, Post, Put, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { z } from 'zod';
import { CategoriesService } from './categories.service';
import { CategoriesQuery, CategoryInput, CategoryMove, CategoryView } from './help.schemas';

@ApiTags('help')
@Controller('tutorials_categories')
export class CategoriesController {
  constructor(private readonly categories: CategoriesService) {}

  @Get()
  @Operation({ summary: 'The categories of the help, in order', access: ROLES, returns: pageOf(CategoryView) })
  listHelpCategories(@CurrentActor() actor: Actor, @Query({ schema: CategoriesQuery }) filters: CategoriesQuery) {
    return this.categories.list(actor, filters);
  }

  @Get(':id')
  @Operation({ summary: 'A category', access: ADMIN, returns: CategoryView })
  getHelpCategory(@Id() id: number) {
    return this.categories.get(id);
  }

  @Post()
  @Operation({ summary: 'Add a category', access: ADMIN, returns: CategoryView, status: 201 })
  createHelpCategory(@CurrentActor() actor: Actor, @Body({ schema: CategoryInput }) { name }: CategoryInput) {
    return this.categories.create(actor, name);
  }

  @Put('ordering')
  @Operation({ summary: 'Move a category', access: ADMIN })
  moveHelpCategory(@Body({ schema: CategoryMove }) move: z.output<typeof CategoryMove>) {
    return this.categories.move(move.category_id, move.next_category_id);
  }

  @Put(':id')
  @Operation({ summary: 'Rename a category', access: ADMIN, returns: CategoryView })
  renameHelpCategory(
    @CurrentActor() actor: Actor,
    @Id() id: number,
    @Body({ schema: CategoryInput }) { name }: CategoryInput,
  ) {
    return this.categories.rename(actor, id, name);
  }

  @Delete(':id')
  @Operation({ summary: 'Delete a category, keeping its articles', access: ADMIN })
  deleteHelpCategory(@CurrentActor() actor: Actor, @Id() id: number) {
    return this.categories.remove(actor, id);
  }
}
