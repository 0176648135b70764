import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';

export const API_PREFIX = '/api/v1';

export function buildOpenApi(app: INestApplication): OpenAPIObject {
  const base = new DocumentBuilder()
    .setTitle('Dopusk API')
    .setDescription(
      'Money is in kopecks, legal dates are YYYY-MM-DD, instants are in UTC. `x-access` lists the roles that may call an operation.',
    )
    .setVersion('1')
    .addCookieAuth('dopusk.sid')
    .build();
  // A handler's name is its operation id, and so the name of the generated hook.
  return SwaggerModule.createDocument(app, base, { operationIdFactory: (_, handler) => handler });
}

export function serveOpenApi(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => buildOpenApi(app), {
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    raw: ['json'],
    customSiteTitle: 'Dopusk API',
    swaggerOptions: { validatorUrl: null },
  });
}
