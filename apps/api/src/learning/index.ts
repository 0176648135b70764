import { Attempt, AttemptAnswer } from './attempts/attempt.entity';
import { AttemptsModule } from './attempts/attempts.module';
import { StoredCalendarYear } from './calendar/calendar-year.entity';
import { CalendarModule } from './calendar/calendar.module';
import { ClassCode } from './class-mode/class-code.entity';
import { ContractDatesModule } from './contract-dates/contract-dates.module';
import { ClassModeModule } from './class-mode/class-mode.module';
import { DrillModule } from './drill/drill.module';
import { CredentialsModule } from './credentials/credentials.module';
import { EduGroup } from './edu-groups/edu-group.entity';
import { EduGroupsModule } from './edu-groups/edu-groups.module';
import { Flow } from './edu-groups/flow.entity';
import { Enrollment } from './enrollments/enrollment.entity';
import { EnrollmentsModule } from './enrollments/enrollments.module';
import { GroupEditsModule } from './group-edits/group-edits.module';
import { InPersonModule } from './in-person/in-person.module';
import { RetakesModule } from './retakes/retakes.module';
import { SchedulingModule } from './scheduling/scheduling.module';
import { LatePlacesModule } from './late-places/late-places.module';
import { PracticeModule } from './practice/practice.module';
import { Review } from './reviews/review.entity';
import { PreviewModule } from './preview/preview.module';
import { ProofModule } from './proof/proof.module';
import { ReviewsModule } from './reviews/reviews.module';
import { TicketsModule } from './tickets/tickets.module';
import { ScormLaunch, ScormProgress } from './scorm/scorm-play.entity';
import { ScormPlayModule } from './scorm/scorm-play.module';

import { GroupBillingModule } from './group-billing/group-billing.module';

export const LEARNING = {
  modules: [
    ContractDatesModule,
    GroupBillingModule,
    ScormPlayModule,
    EduGroupsModule,
    CalendarModule,
    SchedulingModule,
    GroupEditsModule,
    InPersonModule,
    RetakesModule,
    LatePlacesModule,
    EnrollmentsModule,
    AttemptsModule,
    PracticeModule,
    DrillModule,
    PreviewModule,
    ProofModule,
    ReviewsModule,
    ClassModeModule,
    TicketsModule,
    CredentialsModule,
  ],
  entities: [
    StoredCalendarYear,
    Flow,
    EduGroup,
    Enrollment,
    Attempt,
    AttemptAnswer,
    ClassCode,
    Review,
    ScormLaunch,
    ScormProgress,
  ],
};

export { AttemptsModule, EduGroup, EduGroupsModule, Enrollment, Flow };
export * from './attempts/attempts.service';
export * from './attempts/completion';
export * from './attempts/results.service';
export * from './edu-groups/edu-group.schemas';
export * from './edu-groups/edu-groups.service';
export * from './edu-groups/group-lifecycle';
export * from './edu-groups/group-roster';
export * from './enrollments/enrollments.service';
export * from './calendar/calendar.service';
export { CalendarModule };
export * from './in-person/in-person-results';
export * from './retakes/open-failures';
export * from './retakes/retakes.service';
export * from './scheduling/backdates';
export * from './practice/practice.service';
export * from './reviews/reviews.service';
export * from './class-mode/class-codes.service';
export * from './attempts/exam';
export { AskedQuestion, Grade } from './attempts/attempt.schemas';
export { MaterialView } from './enrollments/enrollment.schemas';
export { CredentialsModule, ScormLaunch, ScormPlayModule, ScormProgress };
export * from './credentials/login-sheets';
export * from './scorm/scorm-launches';
export { ScormContext } from './scorm/scorm-play.schemas';
export { ScormRuntime } from './scorm/scorm-runtime';
export * from './attempts/result.events';
export * from './scheduling/scheduling.events';
