import { Module } from '@nestjs/common';
import { DemoMark } from './demo-mark';
import { DemoController } from './demo.controller';

@Module({ controllers: [DemoController], providers: [DemoMark] })
export class DemoModule {}
