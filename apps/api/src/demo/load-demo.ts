import type { INestApplicationContext } from '@nestjs/common';
export async function loadDemoOnce(_app: INestApplicationContext): Promise<void> {}
