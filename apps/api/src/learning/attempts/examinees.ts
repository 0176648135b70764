import { Crowd, Database } from '#platform';
import { Injectable } from '@nestjs/common';

/** About twenty answers a second. */
export const CROWD_SIZE = 200;

@Injectable()
export class Examinees extends Crowd {
  constructor(private readonly db: Database) {
    super();
  }

  async isPresent(): Promise<boolean> {
    const last = await this.db.sql('SELECT FROM attempts WHERE finished_at IS NULL OFFSET $1 LIMIT 1', [
      CROWD_SIZE - 1,
    ]);
    return last.length > 0;
  }
}
