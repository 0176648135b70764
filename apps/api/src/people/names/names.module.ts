import { Module } from '@nestjs/common';
import { LearnersModule } from '../learners/learners.module';
import { NamesController } from './names.controller';
import { NamesService } from './names.service';

@Module({ imports: [LearnersModule], controllers: [NamesController], providers: [NamesService] })
export class NamesModule {}
