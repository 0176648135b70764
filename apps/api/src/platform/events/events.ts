import { Injectable, SetMetadata, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database';
import { MethodFinder } from './method-finder';

const LISTENER = Symbol('listener');

export const On =
  <Event>(event: new (...args: never[]) => Event) =>
  <Listener extends (event: Event) => Promise<void>>(
    target: object,
    name: string,
    descriptor: TypedPropertyDescriptor<Listener>,
  ): void => {
    SetMetadata(LISTENER, event)(target, name, descriptor);
  };

/**
 * How an area reaches those to its right. Listeners run inside the caller's transaction,
 * so one that throws is a veto. Work that must wait for the commit is a job.
 */
@Injectable()
export class Events implements OnModuleInit {
  private listeners: ReturnType<MethodFinder['marked']> = [];

  constructor(
    private readonly db: Database,
    private readonly finder: MethodFinder,
  ) {}

  onModuleInit(): void {
    this.listeners = this.finder.marked(LISTENER);
  }

  async emit(event: object): Promise<void> {
    this.db.requireTransaction();
    for (const { mark, call } of this.listeners) {
      if (mark === event.constructor) await call(event);
    }
  }
}
