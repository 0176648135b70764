import { Injectable } from '@nestjs/common';
import type { Request, Response } from 'express';
import { actorOf, type Actor } from '../access/actor';

type OriginsFor = (path: string, actor: Actor | undefined) => Promise<string[]>;

const HEADER = 'Content-Security-Policy';
const WIDENED = ['script-src', 'connect-src', 'img-src', 'frame-src', 'style-src', 'font-src', 'media-src'];

/** Lets a page load from other sites. Only pages are widened: never the API, files or assets. */
@Injectable()
export class PagePolicy {
  private originsFor?: OriginsFor;

  /** The origins go into the header as they are, so the caller has checked them. */
  admit(originsFor: OriginsFor): void {
    this.originsFor = originsFor;
  }

  async widen(request: Request, response: Response): Promise<void> {
    const origins = (await this.originsFor?.(request.path, actorOf(request))) ?? [];
    if (origins.length === 0) return;
    const directives = new Map(
      String(response.get(HEADER))
        .split(';')
        .map((directive) => [directive.split(' ')[0], directive]),
    );
    for (const name of WIDENED) {
      const admitted = origins.filter((origin) => name === 'connect-src' || !origin.startsWith('wss:'));
      directives.set(name, [directives.get(name) ?? `${name} 'self'`, ...admitted].join(' '));
    }
    response.set(HEADER, [...directives.values()].join(';'));
  }
}
