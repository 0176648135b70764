import { Module } from '@nestjs/common';
import { MintrudController } from './mintrud.controller';
import { MintrudService } from './mintrud.service';

@Module({ controllers: [MintrudController], providers: [MintrudService] })
export class MintrudModule {}
