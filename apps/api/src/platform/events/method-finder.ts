import { Injectable } from '@nestjs/common';
import { DiscoveryService, MetadataScanner, Reflector } from '@nestjs/core';

type Method = (...args: unknown[]) => Promise<unknown>;

/** Finds the providers' methods that carry a decorator's mark. */
@Injectable()
export class MethodFinder {
  constructor(
    private readonly discovery: DiscoveryService,
    private readonly scanner: MetadataScanner,
    private readonly reflector: Reflector,
  ) {}

  marked<Mark>(key: symbol): { mark: Mark; call: Method }[] {
    const instances = new Set<unknown>(this.discovery.getProviders().map(({ instance }): unknown => instance));
    return [...instances].flatMap((instance) => {
      if (typeof instance !== 'object' || instance === null) return [];
      return this.scanner.getAllMethodNames(Object.getPrototypeOf(instance) as object | null).flatMap((name) => {
        const method = Reflect.get(instance, name) as Method;
        const mark = this.reflector.get<Mark | undefined>(key, method);
        return mark ? [{ mark, call: method.bind(instance) }] : [];
      });
    });
  }
}
