import type { Actor } from '#platform';
import type { EduGroup, PastDates } from '../edu-groups/edu-group.entity';

export class BackdatesRequested {
  constructor(
    readonly actor: Actor,
    readonly group: EduGroup,
    readonly request: PastDates,
  ) {}
}
