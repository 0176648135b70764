import { ExpressAdapter } from '@nestjs/platform-express';
import { Router, type Express, type RequestHandler } from 'express';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import { API_PREFIX } from './openapi';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'] as const;
const TOPIC = new RegExp(`^${API_PREFIX}/([^/]+)`, 'i');

/** The first word of an API path, such as `bids`. Routes ignore case. */
const topicOf = (path: string) => TOPIC.exec(path)?.[1]?.toLowerCase();

/** Express without the two costs that it adds to every request: a third of the work of saving an answer. */
export class LeanAdapter extends ExpressAdapter {
  /** Express tries its routes one by one, and there are hundreds. A request tries only those of its topic. */
  readonly topics = new Map<string, Router>();

  constructor() {
    super();
    for (const method of METHODS) {
      const register = (path: string, handler: RequestHandler) => this.routerFor(path)[method](path, handler);
      Object.assign(this, { [method]: register });
    }
  }

  /** Express swaps the prototype of each request and response, which undoes V8's optimisations. These are born with it. */
  override initHttpServer(): void {
    const { express } = this;
    class Request extends IncomingMessage {}
    class Response extends ServerResponse<Request> {}
    express.request = Object.setPrototypeOf(Request.prototype, express.request) as Express['request'];
    express.response = Object.setPrototypeOf(Response.prototype, express.response) as Express['response'];
    this.httpServer = createServer({ IncomingMessage: Request, ServerResponse: Response }, express);
  }

  private get express(): Express {
    return this.getInstance<Express>();
  }

  private routerFor(path: string): Router {
    const topic = topicOf(path);
    if (!topic) return this.express.router;
    if (/[:*{]/.test(topic)) throw new Error(`${path} must begin with a fixed word`);
    if (this.topics.size === 0) this.express.use(this.dispatch);
    const router = this.topics.get(topic) ?? Router();
    this.topics.set(topic, router);
    return router;
  }

  private readonly dispatch: RequestHandler = (request, response, next) => {
    const router = this.topics.get(topicOf(request.path) ?? '');
    return router ? router(request, response, next) : next();
  };
}
