import { ScormService } from '#catalog';
import { Clock, Config, Database, Events, found, hashOf } from '#platform';
import { Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import { ScormLaunch, type ScormOwner } from './scorm-play.entity';

type Target = ScormOwner & Pick<ScormLaunch, 'session_id' | 'scorm_id' | 'learner_name' | 'return_path'>;

export type OpenLaunch = Target & { user_id: number };

/** A port: the area that owns the participant says whether they may still study. */
export class ParticipantLaunchOpening {
  isAllowed = false;

  constructor(readonly participant_id: number) {}
}

/** One number for either kind of owner: a participant's id is negated. Null in a preview. */
export const ownerNumber = ({ enrollment_id, participant_id }: ScormOwner) =>
  participant_id ? -participant_id : enrollment_id;

@Injectable()
export class ScormLaunches {
  constructor(
    private readonly db: Database,
    private readonly packages: ScormService,
    private readonly config: Config,
    private readonly clock: Clock,
    private readonly events: Events,
  ) {}

  /** The same all through a session, so that a phone need not fetch the package's files again. */
  async addressFor(target: Target): Promise<string> {
    const host = this.packages.requireHost();
    const token = createHmac('sha256', this.config.env.SESSION_SECRET)
      .update(`scorm ${target.session_id} ${target.scorm_id} ${ownerNumber(target)}`)
      .digest('base64url');
    await this.db.insertIfNew(ScormLaunch, 'token_hash', { ...target, token_hash: hashOf(token) });
    return `${host}/play/${token}/`;
  }

  async open(token: string): Promise<OpenLaunch> {
    const [launch] = await this.db.sql<OpenLaunch>(
      `SELECT launch.*, session.user_id FROM scorm_launches launch JOIN sessions session ON session.id = launch.session_id
       WHERE token_hash = $1 AND session.expires_at > $2 AND NOT EXISTS (
         SELECT FROM enrollments JOIN learners ON learners.id = enrollments.learner_id
         WHERE enrollments.id = launch.enrollment_id AND learners.dismissed_on IS NOT NULL)`,
      [hashOf(token), this.clock.now()],
    );
    const isOpen = !launch?.participant_id || (await this.admits(launch.participant_id));
    return found(isOpen ? launch : null, 'Ссылка на курс больше не действует. Войдите на сайт и откройте курс снова.');
  }

  private async admits(participantId: number): Promise<boolean> {
    const opening = new ParticipantLaunchOpening(participantId);
    await this.db.transaction(() => this.events.emit(opening));
    return opening.isAllowed;
  }
}
