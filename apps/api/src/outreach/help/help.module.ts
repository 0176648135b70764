import { RichTextModule } from '#catalog';
import { Module } from '@nestjs/common';
import { ArticlesService } from './articles.service';
import { CategoriesController } from './categories.controller';
import { CategoriesService } from './categories.service';
import { FaqController } from './faq.controller';
import { HelpInstaller } from './help-installer';
import { TutorialsController } from './tutorials.controller';

@Module({
  imports: [RichTextModule],
  controllers: [TutorialsController, FaqController, CategoriesController],
  providers: [ArticlesService, CategoriesService, HelpInstaller],
})
export class HelpModule {}
